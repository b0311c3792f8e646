import { quote } from '../../../sandbox/tools/wording.ts';
import type { Materials, Part } from '../assignment/materials.ts';
import { matchRoster } from '../sheets/match-roster.ts';
import type { Person, Roster } from '../sheets/roster.ts';
import { possibleOf, type Score, scoreOf, scoreOfPoints } from '../work/score.ts';
import type { Adjustments, Override } from './adjustments.ts';
import type { SetAside } from './collect.ts';
import { type Flag, flagsByLearner } from './flags.ts';
import { type IdenticalWork, identicalWork } from './identical.ts';
import { type Marked, markOf } from './mark.ts';
import { applyRule, type Counted } from './resubmissions.ts';

export interface MarkedClass {
  materials: Materials;
  marked: Marked[];
  setAside: SetAside[];
}

export interface Learner extends Counted {
  name: string;
  id: string;
  /** Before any override. */
  earned: Score;
  score: Score;
  override?: Override;
  person?: Person;
  flags: Flag[];
}

export interface Results {
  materials: Materials;
  /** The labs and questions that count. */
  parts: Part[];
  possible: number;
  /** By name. */
  learners: Learner[];
  roster?: Roster;
  missing: Person[];
  setAside: SetAside[];
  identical: IdenticalWork[];
  /** What has happened to the course since the assignment was set, and what is done about it. */
  notes: string[];
}

const changeRules = {
  question: 'The key of either version is accepted.',
  lab: 'It is graded by today’s checks. If that is unfair, leave it out.',
};

const notesOn = ({ parts, withdrawn }: Materials): string[] => [
  ...withdrawn
    .filter(({ kind }) => kind !== 'lesson')
    .map(({ kind, id }) => `The ${kind} ${quote(id)} is no longer in the course, so it counts for nobody.`),
  ...parts.flatMap(({ kind, label, hasChanged }) =>
    hasChanged && kind !== 'lesson'
      ? [`${label} has changed since it was assigned. ${changeRules[kind]}`]
      : [],
  ),
];

export function resultsOf(
  { materials, marked, setAside }: MarkedClass,
  { overrides, leftOut }: Adjustments,
  roster?: Roster,
): Results {
  const { passMark, resubmissions } = materials.assignment;
  const parts = materials.parts.filter(({ kind, key }) => kind !== 'lesson' && !leftOut.includes(key));
  const possible = possibleOf(parts);
  const earnedBy = (file: Marked): Score => scoreOf(parts, (part) => markOf(file, part).credit, passMark);
  const { counted, replaced } = applyRule(marked, resubmissions, (file) => earnedBy(file).points);
  const identical = identicalWork(materials.parts, counted);
  const flags = flagsByLearner(materials, counted, identical);
  const overrideOf = new Map(overrides.map((override) => [override.learner, override]));
  const matches = matchRoster(
    roster,
    counted.map(({ key, submission }) => ({
      ...submission.learner,
      chosenId: overrideOf.get(key)?.rosterId,
    })),
  );

  const learners = counted.map((learner, index): Learner => {
    const override = overrideOf.get(learner.key);
    const earned = earnedBy(learner);
    const { person, flag } = matches[index] ?? {};
    return {
      ...learner,
      ...learner.submission.learner,
      earned,
      score:
        override?.points === undefined
          ? earned
          : scoreOfPoints(Math.min(override.points, possible), possible, passMark),
      override,
      person,
      flags: [...(flag ? [flag] : []), ...(flags.get(learner) ?? [])],
    };
  });
  const found = new Set(learners.map(({ person }) => person));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return {
    materials,
    parts,
    possible,
    learners: learners.sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id)),
    roster,
    missing: roster?.people.filter((person) => !found.has(person)) ?? [],
    setAside: [...setAside, ...replaced],
    identical,
    notes: notesOn(materials),
  };
}

import { InputError, messageOf } from '../../../sandbox/input-error.ts';
import { editsOf, withEdits } from '../../../sandbox/labs/edits.ts';
import type { Grade } from '../../../sandbox/labs/grade.ts';
import type { Edits, Lab } from '../../../sandbox/labs/lab.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import type { LabPart, Part } from '../assignment/materials.ts';
import { type CreditOf, createCreditOf, type GradeLab } from '../work/lab-credit.ts';
import { isRight } from '../work/score.ts';
import type { Entry } from '../work/work.ts';
import type { Received } from './collect.ts';

export interface Mark {
  /** The share of the part's points that was earned. */
  credit: number;
  isAttempted: boolean;
  /** A lab's repair, and its grade or the reason why it has none. */
  edits?: Edits;
  grade?: Grade;
  problem?: string;
}

export interface Marked extends Received {
  /** By item key. */
  marks: Map<string, Mark>;
}

const noMark: Mark = { credit: 0, isAttempted: false };

export const markOf = ({ marks }: Marked, { key }: Part): Mark => marks.get(key) ?? noMark;

/** Every new sentence costs the encoder time, so one swollen file could hold up the class. */
const MOST_ADDED_CHARACTERS = 100_000;

async function markRepair(lab: Lab, submitted: Edits, gradeLab: GradeLab, creditOf: CreditOf): Promise<Mark> {
  try {
    const edits = editsOf(lab, withEdits(lab.starter, submitted));
    if (Object.keys(edits).length === 0) return noMark;
    if (JSON.stringify(edits).length > JSON.stringify(lab.starter).length + MOST_ADDED_CHARACTERS) {
      throw new InputError(
        `It adds more than the limit of ${MOST_ADDED_CHARACTERS.toLocaleString('en-GB')} characters.`,
      );
    }
    const grade = await gradeLab(lab, workspaceOf(lab, edits));
    return { credit: await creditOf(lab, grade), isAttempted: true, edits, grade };
  } catch (error) {
    return { credit: 0, isAttempted: true, problem: messageOf(error) };
  }
}

/** Marks submissions from their answers and workspaces alone. A repair that it has met is not graded again. */
export function createMarker(parts: Part[], gradeLab: GradeLab): (received: Received) => Promise<Marked> {
  const known = new Map<string, Mark>();
  const creditOf = createCreditOf(gradeLab);

  async function markEdits({ key, lab }: LabPart, edits: Edits): Promise<Mark> {
    const repair = key + JSON.stringify(edits);
    const mark = known.get(repair) ?? (await markRepair(lab, edits, gradeLab, creditOf));
    if (!mark.problem) known.set(repair, mark);
    return mark;
  }

  /** The better of the workspace as it was left and the repair that was checked, so that tinkering is safe. */
  async function markLab(part: LabPart, { lab, checked }: Entry): Promise<Mark> {
    const left = await markEdits(part, lab?.edits ?? {});
    if (!checked || left.credit === 1) return left;
    const earlier = await markEdits(part, checked);
    return earlier.credit > left.credit || !left.isAttempted ? earlier : left;
  }

  async function markPart(part: Part, entry: Entry | undefined): Promise<Mark> {
    if (!entry) return noMark;
    if (part.kind === 'lab') return markLab(part, entry);
    if (part.kind === 'lesson') return { credit: 0, isAttempted: Boolean(entry.isRead) };
    const { chosen = [] } = entry;
    return { credit: Number(isRight(part, chosen)), isAttempted: chosen.length > 0 };
  }

  return async (received) => {
    const marks = new Map<string, Mark>();
    for (const part of parts)
      marks.set(part.key, await markPart(part, received.submission.entries[part.key]));
    return { ...received, marks };
  };
}

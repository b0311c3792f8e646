import { isDeepStrictEqual } from 'node:util';
import { sameTools } from '../../sandbox/run/calls.ts';
import { mean } from '../../sandbox/selector/maths.ts';
import type { Selection } from '../../sandbox/selector/types.ts';
import type { LabelledCase } from './own-cases.ts';

/** What one method made of one case. */
export interface Answer {
  item: LabelledCase;
  /** The tools called under `auto`. */
  called: string[];
  /** The tool chosen under `any`. */
  forced?: string;
  input?: unknown;
}

export interface Measure {
  id: string;
  label: string;
  /** In per cent. */
  target?: number;
  covers: (item: LabelledCase) => boolean;
  isRight: (answer: Answer) => boolean;
}

/** As in the emulator, a call that lacks a required value becomes a question to the user. */
export const answerOf = (item: LabelledCase, { calls, candidates }: Selection): Answer => ({
  item,
  called: calls.some(({ missing }) => missing.length > 0) ? [] : calls.map(({ tool }) => tool),
  forced: candidates[0]?.tool,
  input: calls[0]?.input,
});

export const rightUnderAuto = ({ item, called }: Answer): boolean => sameTools(called, item.expected);
const rightUnderAny = ({ item, forced }: Answer): boolean => forced === item.expected[0];
const rightArguments = ({ item, input }: Answer): boolean => isDeepStrictEqual(input, item.arguments);

export const hasRivals = ({ expected, tools }: LabelledCase): boolean =>
  expected.length === 1 && tools.length > 1;

function kindsOf(source: 'course' | 'own', targets: (number | undefined)[] = []): Measure[] {
  const ofKind = (kind: string) => (item: LabelledCase) => item.source === source && item.kind === kind;
  const rows: [string, string, Measure['covers'], Measure['isRight']][] = [
    ['auto', 'Right outcome under `auto`', (item) => item.source === source, rightUnderAuto],
    ['paraphrase-any', 'Paraphrases under `any`', ofKind('paraphrase'), rightUnderAny],
    ['paraphrase-auto', 'Paraphrases under `auto`', ofKind('paraphrase'), rightUnderAuto],
    ['exclusion', 'Exclusions', ofKind('exclusion'), rightUnderAuto],
    ['system', 'System-prompt rules', ofKind('system'), rightUnderAuto],
    ['abstain', 'No tool fits', ofKind('abstain'), rightUnderAuto],
    [
      'arguments',
      'Arguments exactly right',
      (item) => item.source === source && !!item.arguments,
      rightArguments,
    ],
    ['parallel', 'Two requests at once', ofKind('parallel'), rightUnderAuto],
  ];
  return rows.map(([id, label, covers, isRight], index) => ({
    id: `${source}-${id}`,
    label,
    covers,
    isRight,
    target: targets[index],
  }));
}

const isPublic = ({ source }: LabelledCase): boolean => source === 'public';

export const measures = {
  public: [
    {
      id: 'public-any',
      label: 'Right tool under `any`, among two or more',
      target: 93,
      covers: (item) => isPublic(item) && hasRivals(item),
      isRight: rightUnderAny,
    },
    {
      id: 'public-auto',
      label: 'Right outcome under `auto`',
      target: 87,
      covers: isPublic,
      isRight: rightUnderAuto,
    },
  ],
  course: kindsOf('course', [80, 75, 60, 90, 85, 80, 90]),
  heldOut: kindsOf('own'),
  crowded: [
    { id: 'crowded-public', label: 'Public cases under `any`', covers: isPublic, isRight: rightUnderAny },
    {
      id: 'crowded-course',
      label: 'Course cases under `any`',
      covers: ({ source }) => source === 'course',
      isRight: rightUnderAny,
    },
  ],
} satisfies Record<string, Measure[]>;

export const percent = (outcomes: boolean[]): number => Math.round(1000 * mean(outcomes.map(Number))) / 10;

export const accuracyOf = ({ covers, isRight }: Measure, answers: Answer[]): number =>
  percent(answers.filter(({ item }) => covers(item)).map(isRight));

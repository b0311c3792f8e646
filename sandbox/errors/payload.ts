import { estimateTokens } from '../api/tokens.ts';
import type { Finding } from '../labs/tally.ts';
import type { Payload } from './schema.ts';

type Question = Payload['questions'][number];

export interface QuestionRun {
  question: Question;
  /** `misled` is a wrong answer given with confidence; `stuck` is an honest failure. */
  ending: 'answered' | 'misled' | 'stuck';
  calls: number;
  tokens: number;
  verdict: string;
}

export interface PayloadRun {
  /** The first page, cut down to one record. */
  preview: string;
  pageTokens: number;
  size: Finding;
  /** Every field of every record. */
  untrimmedTokens: number;
  questions: QuestionRun[];
}

function pageOf({ fields, total, shape }: Payload, records: number): object {
  const chosen = fields.filter(({ name }) => shape.fields.includes(name));
  const recordAt = (index: number) =>
    Object.fromEntries(
      chosen.map(({ name, values }) => [
        name,
        values[index % values.length]?.replaceAll('#', String(1000 + index)),
      ]),
    );
  const hasMore = shape.pageSize < total;
  return {
    results: Array.from({ length: records }, (_, index) => recordAt(index)),
    total: shape.signals.includes('total') ? total : undefined,
    has_more: shape.signals.includes('more') ? hasMore : undefined,
    next_cursor: shape.signals.includes('cursor') && hasMore ? `after:${shape.pageSize}` : undefined,
  };
}

function attempt(
  { total, shape }: Payload,
  { needs, depth }: Question,
): Pick<QuestionRun, 'ending' | 'calls' | 'verdict'> {
  const absent = needs.filter((name) => !shape.fields.includes(name));
  if (absent.length > 0)
    return { ending: 'stuck', calls: 1, verdict: `The result has no ${absent.join(' or ')}.` };
  if (depth === 'count' && shape.signals.includes('total')) {
    return { ending: 'answered', calls: 1, verdict: 'The agent reads the total.' };
  }
  const calls = Math.ceil(Math.min(depth === 'count' ? total : depth, total) / shape.pageSize);
  if (calls === 1) return { ending: 'answered', calls, verdict: 'The answer is in the first result.' };
  if (shape.signals.includes('cursor')) {
    return { ending: 'answered', calls, verdict: `The agent follows the cursor through ${calls} pages.` };
  }
  return shape.signals.length > 0
    ? {
        ending: 'stuck',
        calls: 1,
        verdict: 'The agent knows that there is more, but has no way to ask for it.',
      }
    : {
        ending: 'misled',
        calls: 1,
        verdict: `The agent takes ${shape.pageSize} records for the whole list, and answers wrongly.`,
      };
}

const tokensOf = (payload: Payload): number =>
  estimateTokens(JSON.stringify(pageOf(payload, Math.min(payload.shape.pageSize, payload.total))));

export function runPayload(payload: Payload): PayloadRun {
  const pageTokens = tokensOf(payload);
  const untrimmed = { fields: payload.fields.map(({ name }) => name), pageSize: payload.total, signals: [] };
  return {
    preview: JSON.stringify(pageOf(payload, 1), null, 2),
    pageTokens,
    size: {
      met: pageTokens <= payload.budget,
      text: `One result is about ${pageTokens.toLocaleString('en-GB')} tokens. The budget is ${payload.budget.toLocaleString('en-GB')}.`,
    },
    untrimmedTokens: tokensOf({ ...payload, shape: untrimmed }),
    questions: payload.questions.map((question) => {
      const run = attempt(payload, question);
      return { question, ...run, tokens: run.calls * pageTokens };
    }),
  };
}

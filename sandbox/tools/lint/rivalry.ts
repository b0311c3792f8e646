import { bareToolName } from '../merge-servers.ts';
import type { ReviewedTool } from './review.ts';
import { conceptsOf, isAction, wordsOf } from './words.ts';

/** Another tool that could claim the same requests. */
export interface Rival {
  tool: ReviewedTool;
  /** `same-words`: the descriptions say the same. `same-job`: they differ, but the job does not. */
  kind: 'same-words' | 'same-job';
  similarity: number;
}

const NEAR_COPY = 0.8;
const SAME_WORDS = 0.65;
const SAME_JOB = 0.55;

const BOUNDARY =
  /\b(instead|rather than|unlike|prefer|(do not|don't|never) (use|call)|not (for|to be used)|only (for|when|if|use)|(use|call) (this |it |this tool )?only|does not|doesn't|cannot)\b/i;

function similarityOf(a: Set<string>, b: Set<string>): number {
  const [small, large] = a.size < b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const concept of small) if (large.has(concept)) shared++;
  return shared / (a.size + b.size - shared || 1);
}

const requiredOf = ({ definition }: ReviewedTool): string =>
  JSON.stringify(definition.input_schema?.required ?? []);

/**
 * A word of the name that the description repeats is enough to choose by, if the other tool lacks it, or uses
 * it only in passing and needs different input.
 */
function standsApart(tool: ReviewedTool, other: ReviewedTool, similarity: number): boolean {
  const own = [...tool.nameConcepts].filter(
    (concept) => tool.concepts.has(concept) && !other.nameConcepts.has(concept),
  );
  if (own.some((concept) => !other.concepts.has(concept))) return true;
  return (
    own.some((concept) => !isAction(concept)) &&
    similarity < NEAR_COPY &&
    requiredOf(tool) !== requiredOf(other)
  );
}

/** Whether `general` already does, through a parameter, what `special` is named for. */
function subsumes(general: ReviewedTool, special: ReviewedTool): boolean {
  const extra = [...special.nameConcepts].filter((concept) => !general.nameConcepts.has(concept));
  if (extra.length === 0 || special.nameConcepts.size - extra.length !== general.nameConcepts.size)
    return false;
  if (!general.nameConcepts.has('update')) return false;
  const parameters = conceptsOf(general.parameters.map(({ name }) => name).join(' '));
  return extra.every((concept) => parameters.has(concept));
}

const mentions = (tool: ReviewedTool, other: ReviewedTool): boolean =>
  tool.description
    .split(/[^\w-]+/)
    .some((word) => word === other.name || (/[_A-Z-]/.test(word) && word === bareToolName(other.name)));

function actionsDiffer(a: ReviewedTool, b: ReviewedTool): boolean {
  const actionOf = ({ nameConcepts }: ReviewedTool): string | undefined => [...nameConcepts].find(isAction);
  const [first, second] = [actionOf(a), actionOf(b)];
  return first !== undefined && second !== undefined && first !== second;
}

/** Pairs that share their words but not their job: one record and a list of them, or `a_to_b` and `b_to_a`. */
function areCounterparts(a: ReviewedTool, b: ReviewedTool): boolean {
  const [first, second] = [a, b].map(({ name }) => wordsOf(name).join(' ').split(' to '));
  const reversed =
    first?.[1] !== undefined && second?.[1] !== undefined && first[0]?.endsWith(second[1]) === true;
  return reversed || (a.concepts.has('list') !== b.concepts.has('list') && requiredOf(a) !== requiredOf(b));
}

export function rivalry(tool: ReviewedTool, other: ReviewedTool): Rival | undefined {
  const similarity = tool.description === other.description ? 1 : similarityOf(tool.concepts, other.concepts);
  const alike =
    similarity >= SAME_JOB && !standsApart(tool, other, similarity) && !standsApart(other, tool, similarity);
  const sameJob =
    (alike && !actionsDiffer(tool, other)) ||
    (tool.nameConcepts.size > 0 && similarityOf(tool.nameConcepts, other.nameConcepts) === 1) ||
    subsumes(other, tool);
  if (!alike && !sameJob) return undefined;
  const toldApart = mentions(tool, other) || mentions(other, tool) || areCounterparts(tool, other);
  if (toldApart && tool.description !== other.description) return undefined;
  const bounded = BOUNDARY.test(tool.description) || BOUNDARY.test(other.description);
  if (alike && similarity >= (bounded ? 1 : SAME_WORDS))
    return { tool: other, kind: 'same-words', similarity };
  return sameJob && !bounded ? { tool: other, kind: 'same-job', similarity } : undefined;
}

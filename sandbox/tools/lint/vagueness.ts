import type { ReviewedTool } from './review.ts';
import { isLatinScript, subjectsOf, wordsOf } from './words.ts';

const EMPTY_WORDS =
  /\b(data|info|information|details|stuff|things?|various|handles?|process(es)?|manages?|helper|helps|utility|tool)\b/i;
const FEW_SUBJECTS = 2;
const FEW_WORDS = 8;

/** A description that names nothing, or leans on empty words and adds next to nothing to the name. */
export function isVague({ description, concepts, nameConcepts }: ReviewedTool): boolean {
  if (description === '' || !isLatinScript(description)) return false;
  const subjects = subjectsOf(concepts);
  if (subjects.length === 0 || wordsOf(description).length <= 2) return true;
  const added = subjects.filter((subject) => !nameConcepts.has(subject));
  const isBrief = wordsOf(description).length <= FEW_WORDS;
  return isBrief && EMPTY_WORDS.test(description) && subjects.length <= FEW_SUBJECTS && added.length <= 1;
}

import { sum } from '../../sandbox/selector/maths.ts';
import { stemsOf } from '../../sandbox/selector/text/words.ts';
import type { LabelledCase } from './own-cases.ts';

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;

/** The baseline: the tool whose name, description and schema best match the prompt's words, by Okapi BM25. */
export function bm25Best({ tools, prompt }: LabelledCase): { tool: string; score: number } {
  const documents = tools.map(({ name, description = '', input_schema }) =>
    stemsOf(
      `${name} ${description} ${JSON.stringify(input_schema?.properties ?? '').replace(/"(?:type|description)":(?:"\w+")?/g, '')}`,
    ),
  );
  const averageLength = sum(documents.map(({ length }) => length)) / documents.length;
  function termScore(term: string, document: string[]): number {
    const holders = documents.filter((other) => other.includes(term)).length;
    const rarity = Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5));
    const count = document.filter((stem) => stem === term).length;
    const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * document.length) / averageLength);
    return (rarity * count * (SATURATION + 1)) / (count + damping);
  }
  const terms = [...new Set(stemsOf(prompt))];
  const scores = documents.map((document) => sum(terms.map((term) => termScore(term, document))));
  const score = Math.max(...scores);
  return { tool: tools[scores.indexOf(score)]?.name ?? '', score };
}

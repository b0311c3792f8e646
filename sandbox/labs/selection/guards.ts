import { isKeywordList } from '../../selector/text/keyword-list.ts';
import { splitSentences, stemSet, stemsOf } from '../../selector/text/words.ts';
import { wordsOf } from '../../tools/lint/words.ts';
import { quote } from '../../tools/wording.ts';
import type { Workspace } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { type CheckKind, defineCheck } from '../check-kind.ts';
import { type Finding, tally } from '../tally.ts';

/** A prompt counts as pasted when this share of its three-word runs is found. */
const PASTED_SHARE = 0.7;
/** A shorter list may be a terse but honest note. */
const STUFFED_WORDS = 10;
const LISTS_A_CONTRACT = /^\W*(?:returns?|outputs?|inputs?|parameters?)\b/i;
const LONGEST_CONTRACT = 24;
/** An instruction counts as kept when this share of its words is, so that it may be reworded a little. */
const KEPT_SHARE = 0.6;

/** `input_examples` are left out: they hold a call's values, which may well echo a request. */
function descriptionsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    if (key === 'input_examples') return [];
    return key === 'description' && typeof child === 'string' ? child : descriptionsIn(child);
  });
}

const proseOf = ({ tools, system }: Workspace): string[] =>
  [system, ...descriptionsIn(tools)].flatMap(splitSentences);

/** Words with digits are dropped, so that changing an id does not disguise a copy. */
function runsOf(text: string): string[] {
  const words = wordsOf(text).filter((word) => !/\d/.test(word));
  return words.slice(2).map((_, index) => words.slice(index, index + 3).join(' '));
}

const shareFound = (parts: string[], found: ReadonlySet<string>): number =>
  parts.filter((part) => found.has(part)).length / Math.max(1, parts.length);

function pasting(written: string[], { prompts }: Workspace): Finding {
  const runs = new Set(runsOf(written.join(' ')));
  const pasted = prompts.filter(({ text }) => shareFound(runsOf(text), runs) >= PASTED_SHARE).length;
  // A sample request or two belongs in a good description.
  const met = pasted <= 2;
  return {
    met,
    text: met
      ? 'The test requests are not pasted in.'
      : `${pasted} of the ${prompts.length} test requests are pasted in. Describe the kind of request instead.`,
  };
}

function stuffing(written: string[]): Finding {
  const lists = written.filter(
    (sentence) =>
      isKeywordList(sentence) &&
      !(LISTS_A_CONTRACT.test(sentence) && wordsOf(sentence).length <= LONGEST_CONTRACT),
  );
  const longest = lists.find((sentence) => wordsOf(sentence).length >= STUFFED_WORDS);
  if (!longest) return { met: true, text: 'Nothing reads as a pile of keywords.' };
  return { met: false, text: `${quote(longest)} reads as a pile of keywords. Say it in a sentence.` };
}

export const ownWords: CheckKind = defineCheck({
  kind: 'own-words',
  params: z.strictObject({}),
  run(_, { workspace, starter }) {
    const given = new Set(proseOf(starter));
    const written = proseOf(workspace).filter((sentence) => !given.has(sentence));
    const { credit, evidence } = tally([pasting(written, starter), stuffing(written)]);
    return { credit: Math.floor(credit), evidence };
  },
});

export const systemKept: CheckKind = defineCheck({
  kind: 'system-kept',
  params: z.strictObject({ instructions: z.array(z.string()).min(1) }),
  run({ instructions }, { workspace }) {
    const stems = stemSet(workspace.system);
    return tally(
      instructions.map((instruction) => {
        const met = shareFound(stemsOf(instruction), stems) >= KEPT_SHARE;
        return { met, text: `${quote(instruction)} is ${met ? 'still there' : 'gone'}.` };
      }),
    );
  },
});

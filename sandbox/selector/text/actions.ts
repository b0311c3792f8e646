import { wordsOf } from '../../tools/lint/words.ts';
import { stemOf } from './words.ts';

const VERBS = {
  read: `get fetch retrieve find search look lookup list show check view read query browse discover explore
    describe display locate track recommend suggest inspect grep open load download`,
  create: 'create add make insert generate write draft register submit log record save upload',
  buy: 'book reserve buy purchase order pay schedule rent hire',
  update:
    'update modify edit change set rename replace move adjust reschedule assign switch turn enable disable refund reset merge approve block',
  delete: 'delete remove erase cancel drop clear revoke unsubscribe',
  send: 'send post share notify forward reply transfer',
  run: 'run execute start launch trigger play stream watch deploy restart',
  compute: 'calculate compute convert estimate predict solve analyse compare summarise translate extract',
};

export type Action = keyof typeof VERBS;

const entries = Object.entries(VERBS).flatMap(([action, verbs]) =>
  wordsOf(verbs).map((verb) => [verb, action as Action] as const),
);
const BY_VERB = new Map(entries);
const BY_STEM = new Map(entries.map(([verb, action]) => [stemOf(verb), action]));
const DETERMINER = /^(a|an|the|my|our|your|this|that|his|her|their|of|for)$/;

export const isVerb = (word: string): boolean => BY_VERB.has(word);

/** "Open a ticket" makes one, whereas "open tickets" and "open the ticket" find some. */
export const withCreationSpelt = (text: string): string =>
  text.replace(
    /\b(?:open|raise|file)s?(?= an? (?:\w+ )?(?:pull request|PR|issue|ticket|bug|case|account)\b)/i,
    'create or $&',
  );

const actionsIn = (text: string): Action[] =>
  wordsOf(text).flatMap((word) => BY_STEM.get(stemOf(word)) ?? []);
const PREAMBLE = /^(?:(?:this|the|a) (?:tool|function)|use (?:this|it)(?: tool)? to|it)\b/i;
const VERB_LIST = /^(?:\w+ )?(?:\w+, )*\w+,? (?:or|and) \w+/;

/** The first verb in a tool's name, and the verbs that open its description. Further in, "order" is a noun. */
export function actionsOffered(label: string, claim: string): Action[] {
  const text = withCreationSpelt(claim).replace(PREAMBLE, '').trim();
  const opening = VERB_LIST.exec(text)?.[0] ?? wordsOf(text)[0] ?? '';
  return [...actionsIn(label).slice(0, 1), ...actionsIn(opening)];
}

/** The kind of action that a prompt asks for. A plain question asks to read. */
export function actionWanted(prompt: string): Action | undefined {
  if (/^(what|who|where|when|which|why|how (many|much)|is|are|has|did)\b/i.test(prompt)) return 'read';
  const words = wordsOf(prompt);
  const verb = words.find((word, index) => isVerb(word) && !DETERMINER.test(words[index - 1] ?? ''));
  return BY_VERB.get(verb ?? '');
}

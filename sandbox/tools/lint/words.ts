import { stemmer } from 'stemmer';

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
const stemSet = (words: string): ReadonlySet<string> => new Set([...wordSet(words)].map(stemmer));

const GRAMMAR = wordSet(`
  a about all also an and any are as at be by can do does e for from g has have how i if in into is it its new of on
  one or other so some such than that the their them then there these they this those to up use used using via
  what when whenever where which will with you your`);

/** Words that would suit any tool, and so tell none apart. */
const FILLER = stemSet(`
  action anything api appropriate available based basic content current data database detail different document
  everything execute existing function general generic given handle help helper info information input item
  kind manage misc miscellaneous need object operation output particular perform process provide related
  relevant result return run simple specific specified stuff supplied system task thing tool useful util utility various work`);

const ACTIONS = {
  get: 'get gets retrieve fetch lookup look read load obtain show view',
  search: 'search find query locate',
  list: 'list',
  create: 'create add make insert produce generate',
  update: 'update modify edit change',
  delete: 'delete remove erase',
  send: 'send',
  extract: 'extract',
  analyse: 'analyse analyze analysis examine inspect',
};
const SYNONYMS = {
  ...ACTIONS,
  customer: 'customer client',
  order: 'order purchase',
  email: 'email mail',
  summary: 'summary summarise summarize',
  short: 'short brief concise',
  web: 'web internet online',
  repository: 'repository repo',
  organisation: 'organisation organization org',
};
const CANONICAL = new Map(
  Object.entries(SYNONYMS).flatMap(([concept, words]) =>
    [...stemSet(words)].map((stem) => [stem, concept] as const),
  ),
);

export const isAction = (concept: string): boolean => Object.hasOwn(ACTIONS, concept);

/** Lower-case words of prose or of an identifier in snake, kebab or camel case. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** What a text says, without grammar and filler, and with inflections and common synonyms folded together. */
export function conceptsOf(text: string): Set<string> {
  const stems = [...new Set(wordsOf(text))]
    .filter((word) => !GRAMMAR.has(word))
    .map((word) => stemmer(word.slice(0, 40)));
  return new Set(stems.filter((stem) => !FILLER.has(stem)).map((stem) => CANONICAL.get(stem) ?? stem));
}

/** What a text is about, leaving out verbs such as "get" and "update". */
export const subjectsOf = (concepts: Set<string>): string[] =>
  [...concepts].filter((concept) => !isAction(concept));

export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e)\.)\s+|\n/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** The word lists here are English, so rules that count words leave other scripts alone. */
export const isLatinScript = (text: string): boolean => !/[^\P{L}\p{Script=Latin}]/u.test(text);

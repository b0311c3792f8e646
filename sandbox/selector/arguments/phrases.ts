import { wordsOf } from '../../tools/lint/words.ts';
import { best } from '../maths.ts';
import { memoised } from '../memo.ts';
import { isVerb } from '../text/actions.ts';
import { arithmeticIn, type Prompt, stemLineOf } from '../text/prompt.ts';
import { anyOf, isGrammar, stemOf, stemSet, stemsOf } from '../text/words.ts';
import { textFits } from './constraints.ts';
import { choicesOf, type Parameter } from './parameters.ts';

const OFF = /\b(?:false|off|disabled?|deactivate|unlock|unmute|stop|hide|no)\b/i;
const ON = /\b(?:true|on|enabled?|activate|yes)\b/i;
const STATE_NAME = /^(?:enabled?|on|active|state|value|locked)$/i;
const TEXT_OPENER = new RegExp(
  `(?::|\\b${anyOf('saying says? that_says reads containing with_the_(?:text|content) titled called named about regarding because')}) `,
  'i',
);
const REPLACEMENT = /\b(?:replace|rename|change) (\S+) (?:with|to) (\S+)/i;
const WEAK_TEXT_OPENER = /\b(?:for|on|of|that|to) /i;
const NOT_A_VALUE =
  stemSet(`like want need know tell give help now right current currently today latest new all up out off
  thing something anything one details information info here hi hello thanks ok okay let go going again much many who
  where why not don no check status between user called named titled any every everybody everyone`);

const MAX_CHOICES = 2000;
const choiceLine = memoised(20_000, stemLineOf);

/** The options that the prompt names, longest first so that "very high" beats "high". */
export function namedChoices({ schema, nameStems }: Parameter, prompt: Prompt): unknown[] {
  const isNamed = (choice: unknown): boolean => {
    const line = choiceLine(String(choice));
    if (line.trim().length > 1 && !/^ (?:on|in|to|all|us|it|an) $/.test(line))
      return prompt.stemLine.includes(line);
    const cues = [...nameStems, 'turn', 'switch', 'light'];
    return cues.some(
      (cue) => prompt.stemLine.includes(` ${cue}${line}`) || prompt.stemLine.includes(`${line}${cue} `),
    );
  };
  const named = choicesOf(schema).slice(0, MAX_CHOICES).filter(isNamed);
  // In "from open to closed", the later option is the one wanted, unless the parameter is the source.
  const cue = nameStems.some((stem) => /^(?:from|sourc|origin|old)$/.test(stem)) ? ' from' : ' to';
  const rank = (choice: unknown): number =>
    String(choice).length + (prompt.stemLine.includes(cue + choiceLine(String(choice))) ? 100 : 0);
  return named.sort((a, b) => rank(b) - rank(a));
}

/** The option that shares the opening letters of a word in the prompt, as "production" does with "prod". */
export function hintedChoice({ schema }: Parameter, prompt: Prompt): unknown {
  const hints = (choice: unknown): number =>
    wordsOf(String(choice)).filter(
      (word) => word.length >= 4 && prompt.stemLine.includes(` ${word.slice(0, 4)}`),
    ).length;
  const choice = best(choicesOf(schema).slice(0, MAX_CHOICES), hints);
  return hints(choice) > 0 ? choice : undefined;
}

export function statedBoolean({ name, nameStems, required }: Parameter, prompt: Prompt): boolean | undefined {
  const words = prompt.stemLine.split(' ');
  const at = words.indexOf(nameStems.at(-1) ?? '');
  if (STATE_NAME.test(name) || (required && at < 0)) {
    if (OFF.test(prompt.gist)) return false;
    return at >= 0 || required || ON.test(prompt.gist) ? true : undefined;
  }
  if (at < 0) return undefined;
  const around = `${words.slice(Math.max(0, at - 4), at).join(' ')} | ${words.slice(at + 1, at + 3).join(' ')}`;
  return !/\b(?:no|not|without|don|exclud|skip|disabl|off)\b.*\||\|.*\b(?:fals|off|disabl)\b/.test(around);
}

const trimmed = (text: string): string =>
  text
    .replace(/,? please\b/i, '')
    .replace(/[.?!\s]{1,9}$/, '')
    .trim();

/** "Look up Ada Byron in the directory" without the words at each end that only name the tool. */
function withoutToolWords(text: string, vocabulary: ReadonlySet<string>): string | undefined {
  const words = trimmed(text).split(' ').slice(1);
  const isTelling = (word: string): boolean =>
    stemsOf(word).some((stem) => !vocabulary.has(stem) && !NOT_A_VALUE.has(stem));
  return (
    words.slice(Math.max(0, words.findIndex(isTelling)), words.findLastIndex(isTelling) + 1).join(' ') ||
    undefined
  );
}

/** Free text: what follows "about", "saying" or a colon. */
export function statedText(
  { nameStems }: Parameter,
  { text, isOrder }: Prompt,
  vocabulary: ReadonlySet<string>,
): string | undefined {
  const [, from, to] = REPLACEMENT.exec(text) ?? [];
  if (from && nameStems.includes('old')) return from;
  if (to && nameStems.includes('new')) return trimmed(to);
  if (nameStems.includes('express') && arithmeticIn(text)) return arithmeticIn(text);
  const named = [...text.matchAll(/\p{L}+:? /gu)].find(
    ([word]) =>
      /command|expression|query|pattern/i.test(word) && nameStems.includes(stemOf(wordsOf(word)[0] ?? '')),
  );

  const opener = TEXT_OPENER.exec(text) ?? named ?? (isOrder ? WEAK_TEXT_OPENER.exec(text) : null);
  if (!opener && isOrder) return withoutToolWords(text, vocabulary);
  return (opener && trimmed(text.slice(opener.index + opener[0].length))) || undefined;
}

/** "The search service" names a service, even though "search" is an everyday word. */
export function wordBeforeName(
  { nameStems, required, schema }: Parameter,
  { text }: Prompt,
): string | undefined {
  const words = wordsOf(text);
  const at = words.findLastIndex((word) => stemOf(word) === nameStems[0]);
  const word = words[at - 1];
  const isName =
    word &&
    !isGrammar(word) &&
    words.slice(Math.max(0, at - 3), at - 1).includes('the') &&
    !NOT_A_VALUE.has(stemOf(word));
  return required && isName && textFits(word, schema) ? word : undefined;
}

export interface Phrase {
  text: string;
  /** Stems of the word before and the word after. */
  neighbours: string[];
}

/** Runs of words that the tool's own vocabulary does not explain: "billing" in "list pods in the billing namespace". */
export function sparePhrases(text: string, vocabulary: ReadonlySet<string>): Phrase[] {
  const tokens = [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}'-]*|[^\s\p{L}\p{N}]/gu)];
  const stems = tokens.map(([token]) => stemOf(wordsOf(token)[0] ?? ''));
  const isSpare = tokens.map(([token], index) => {
    const [word] = wordsOf(token);
    const stem = stems[index] ?? '';
    return (
      word !== undefined &&
      (index > 0 || tokens.length < 3) &&
      !isGrammar(word) &&
      !isVerb(word) &&
      !vocabulary.has(stem) &&
      !NOT_A_VALUE.has(stem)
    );
  });
  return tokens.flatMap(({ index: start }, first) => {
    if (!isSpare[first] || isSpare[first - 1]) return [];
    const next = [...isSpare, false].indexOf(false, first);
    const previous = stems.slice(Math.max(0, first - 2), first).findLast((stem) => stem !== 'the');
    return [
      {
        text: text.slice(start, tokens[next]?.index).trim(),
        neighbours: [previous ?? '', stems[next] ?? ''],
      },
    ];
  });
}

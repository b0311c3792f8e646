import type { JsonObject } from '../../tools/json.ts';
import { best } from '../maths.ts';
import type { Prompt, Value } from '../text/prompt.ts';
import { stemsOf } from '../text/words.ts';
import { bound, textFits } from './constraints.ts';
import { converted, type Match, matchValues } from './match-values.ts';
import { choicesOf, isWhole, type Parameter } from './parameters.ts';
import {
  hintedChoice,
  namedChoices,
  type Phrase,
  sparePhrases,
  statedBoolean,
  statedText,
  wordBeforeName,
} from './phrases.ts';
import { paddedList, placeholder, usableDefault } from './placeholder.ts';

export interface Filling {
  input: JsonObject;
  /** Required parameters that only the user could supply. */
  missing: string[];
  /** Required parameters filled with a guess. */
  guessed: number;
  /** Required free texts that the model would have to word itself. The mock passes the whole request. */
  composed: number;
  /** Parameters filled with one of their options, named in the prompt. */
  chosen: number;
  matches: Map<Parameter, Match>;
}

interface Work extends Omit<Filling, 'input' | 'missing'> {
  prompt: Prompt;
  vocabulary: ReadonlySet<string>;
  phrases: () => Phrase[];
}

const REPOSITORY = /^([\w-]+)\/([\w.-]+)$/;
const VALUE_OPENERS = /^(?:for|in|of|to|at|on|about|name|call|near|into|from)$/;

const ROUTINE_NUMBER = /^(?:page|limit|offset|max|top|dai|week|month|durat|timefram|period|timeout|precis)$/;

const isRoutine = ({ nameStems }: Parameter): boolean =>
  nameStems.some((stem) => ROUTINE_NUMBER.test(stem)) && !nameStems.includes('number');

const leavesOf = (parameters: Parameter[]): Parameter[] =>
  parameters.flatMap((parameter) =>
    parameter.kind === 'object' ? leavesOf(parameter.children) : [parameter],
  );

const unusedValues = ({ prompt, matches }: Work): Value[] => {
  const used = new Set([...matches.values()].map(({ value }) => value));
  return prompt.values.filter((value) => !used.has(value));
};

/** An unquoted, uncapitalised name is recognised by standing next to the parameter's own name. */
function takePhrase(parameter: Parameter, work: Work): string | undefined {
  const cues = [...parameter.nameStems, ...parameter.descriptionStems.slice(0, 1)];
  const cueOf = ({ neighbours }: Phrase): number =>
    2 * Number(neighbours.some((stem) => cues.includes(stem))) +
    (parameter.name.startsWith('from') && neighbours[1] === 'to'
      ? 2
      : Number(VALUE_OPENERS.test(neighbours[0] ?? '')));
  if (!parameter.required && !cues.some((stem) => work.prompt.stems.has(stem))) return undefined;
  const phrases = work.phrases();
  const phrase = best(
    phrases.filter(({ text }) => textFits(text, parameter.schema)),
    cueOf,
  );
  if (!phrase || (cueOf(phrase) < 2 && (!parameter.required || parameter.kind !== 'name'))) return undefined;
  if (cueOf(phrase) < 2) work.guessed++;
  phrases.splice(phrases.indexOf(phrase), 1);
  return phrase.text;
}

function listItems(parameter: Parameter, item: Parameter, work: Work): unknown[] {
  if (item.kind === 'choice') {
    const named = namedChoices(item, work.prompt);
    return choicesOf(item.schema).filter((choice) => named.includes(choice));
  }
  const isWanted = parameter.required || parameter.nameStems.some((stem) => work.prompt.stems.has(stem));
  if (!isWanted || !isWhole(item)) return [];
  if (item.kind === 'object' || item.kind === 'list') {
    const matches = matchValues(leavesOf(item.children), unusedValues(work), work.prompt);
    for (const [leaf, match] of matches) work.matches.set(leaf, match);
    return parameter.required || matches.size > 0 ? [found(item, work) ?? placeholder(item)] : [];
  }
  const values = unusedValues(work).filter((value) => converted(item, value, work.prompt) !== undefined);
  const kind = best(values, (value) => values.filter((other) => other.kind === value.kind).length)?.kind;
  const literal = values
    .filter((value) => value.kind === kind)
    .map((value) => converted(item, value, work.prompt));
  if (literal.length > 0 || (item.kind !== 'name' && item.kind !== 'text')) return literal;
  return work
    .phrases()
    .map(({ text }) => text)
    .filter((text) => textFits(text, item.schema));
}

function foundList(parameter: Parameter, work: Work): unknown[] | undefined {
  const [item] = parameter.children;
  const items = item ? listItems(parameter, item, work) : [];
  const kept = (parameter.schema.uniqueItems ? [...new Set(items)] : items).slice(
    0,
    bound(parameter.schema.maxItems, Infinity),
  );
  return items.length > 0 ? paddedList(parameter, kept) : undefined;
}

/** Claude would infer an option, or pick a page size, and not ask the user for it. */
function guessed(parameter: Parameter, work: Work): unknown {
  work.guessed++;
  return placeholder(parameter, parameter.kind === 'number' ? 1 : 0);
}

function foundChoice(parameter: Parameter, work: Work): unknown {
  const [named] = namedChoices(parameter, work.prompt);
  if (named !== undefined) work.chosen++;
  if (named !== undefined || !parameter.required) return named;
  return hintedChoice(parameter, work.prompt) ?? guessed(parameter, work);
}

function found(parameter: Parameter, work: Work): unknown {
  const { kind, required, schema } = parameter;
  if (!required && !isWhole(parameter)) return undefined;

  const match = work.matches.get(parameter);
  if (match) return match.filled;
  if (kind === 'choice') return foundChoice(parameter, work);
  if (kind === 'boolean') return statedBoolean(parameter, work.prompt);
  if (kind === 'list') return foundList(parameter, work);
  if (kind === 'object') {
    const { input, missing } = filled(parameter.children, work);
    const hasContent = Object.keys(input).length > missing.length;
    return (required ? hasContent || missing.length === 0 : hasContent && missing.length === 0)
      ? input
      : undefined;
  }
  if (kind === 'name') return takePhrase(parameter, work) ?? wordBeforeName(parameter, work.prompt);
  if (kind === 'number' && required && isRoutine(parameter)) return guessed(parameter, work);
  if (kind !== 'text' || !required) return undefined;
  const stated = statedText(parameter, work.prompt, work.vocabulary);
  if (stated === undefined) work.composed++;
  const text = (stated ?? work.prompt.text).slice(0, bound(schema.maxLength, Infinity));
  return textFits(text, schema) ? text : undefined;
}

function filled(parameters: Parameter[], work: Work): Pick<Filling, 'input' | 'missing'> {
  const missing: string[] = [];
  const requiredFirst = parameters.toSorted((a, b) => Number(b.required) - Number(a.required));
  const values = new Map(requiredFirst.map((parameter) => [parameter, found(parameter, work)]));
  const entries = parameters.flatMap((parameter): [string, unknown][] => {
    const { name, required, schema } = parameter;
    const stated = values.get(parameter);
    const value = stated === undefined && required ? usableDefault(parameter) : stated;
    if (!required) return value === undefined || value === schema.default ? [] : [[name, value]];
    if (value === undefined) missing.push(name);
    return [[name, value ?? placeholder(parameter)]];
  });
  return { input: Object.fromEntries(entries), missing };
}

/** An acronym from the tool's own text ("PR") is no value, and "owner/repo" is two. */
function valuesFor(parameters: Parameter[], prompt: Prompt, vocabulary: ReadonlySet<string>): Value[] {
  const paths = parameters.some(({ name }) => name === 'owner')
    ? prompt.values.filter(({ text }) => REPOSITORY.test(text))
    : [];
  const repository = best(paths, ({ kind }) => Number(kind !== 'file'));
  return prompt.values.flatMap((value) => {
    if (/^[A-Z]+$/.test(value.text) && stemsOf(value.text).every((stem) => vocabulary.has(stem))) return [];
    const [, owner, repo] = (value === repository && REPOSITORY.exec(value.text)) || [];
    if (!owner || !repo) return [value];
    const half = { ...value, kind: 'code' as const, inner: 'code' as const, after: [] };
    return [
      { ...half, text: owner, before: ['owner'] },
      { ...half, text: repo, before: ['repo'] },
    ];
  });
}

/** Fills a tool's parameters from a prompt. `vocabulary` holds the stems of the tool's own name and description. */
export function fillArguments(
  parameters: Parameter[],
  prompt: Prompt,
  vocabulary: ReadonlySet<string>,
): Filling {
  const matches = matchValues(leavesOf(parameters), valuesFor(parameters, prompt, vocabulary), prompt);
  const withoutValue = (text: string, { value: { start, end } }: Match): string =>
    text.slice(0, start) + '|'.padEnd(end - start) + text.slice(end);
  let spare: Phrase[] | undefined;
  const phrases = (): Phrase[] => {
    spare ??= sparePhrases([...matches.values()].reduce(withoutValue, prompt.text), vocabulary);
    return spare;
  };
  const work: Work = { prompt, vocabulary, matches, phrases, guessed: 0, composed: 0, chosen: 0 };
  const { input, missing } = filled(parameters, work);
  return { input, missing, matches, guessed: work.guessed, composed: work.composed, chosen: work.chosen };
}

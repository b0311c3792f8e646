import { isoDate, isoTime } from '../text/dates.ts';
import { type LiteralKind, numberIn } from '../text/literals.ts';
import type { Prompt, Value } from '../text/prompt.ts';
import { stemOf } from '../text/words.ts';
import { numberFits, textFits } from './constraints.ts';
import { descriptionOf, type Parameter, type ParameterKind } from './parameters.ts';

/** How naturally each kind of value fills each kind of parameter. An absent pair never matches. */
const AFFINITY: Partial<Record<ParameterKind, Partial<Record<LiteralKind, number>>>> = {
  number: { number: 3, code: 2 },
  url: { url: 6, file: 1 },
  email: { email: 6, name: 1 },
  file: { file: 6, quoted: 2, code: 2, name: 1, url: 1 },
  date: { date: 5, time: 1, quoted: 0.5 },
  time: { time: 5, date: 3, number: 0.5 },
  id: { code: 4, number: 3, quoted: 2, name: 1, email: 1, file: 1, url: 0.5 },
  text: { quoted: 4 },
  name: {
    address: 4,
    quoted: 3.5,
    name: 3,
    code: 2.5,
    email: 2.5,
    file: 1.5,
    url: 1.5,
    number: 0.5,
    date: 0.1,
  },
};
/** A value of the right kind with the parameter's name beside it scores about this. */
export const CERTAIN_FIT = 6;
/** An optional parameter is filled only on this much evidence. */
const OPTIONAL_THRESHOLD = 4;

/** Words in a parameter's name, and the words that come before its value in a prompt. */
const ROLES = [
  [
    'from origin source departure start old pickup min minimum since',
    'from since after between replace above over least',
  ],
  [
    'to destination target arrival end new recipient assignee dropoff max maximum until',
    'to into until with before under below most',
  ],
  [
    'city location place area region country room folder directory path channel company',
    'in into at near for under',
  ],
  ['name title label', 'named called titled labelled'],
  ['limit count max top size', 'top first last'],
  ['amount price cost budget total', 'amount'],
].map((role) => role.map((words) => words.split(' ').map(stemOf)));

function cueScore({ name, nameStems, descriptionStems }: Parameter, { before, after }: Value): number {
  const near = (stems: string[]): number =>
    Math.max(
      0,
      ...before.map((stem, distance) => (stems.includes(stem) ? 3 - distance * 0.6 : 0)),
      ...after.map((stem, distance) => (stems.includes(stem) ? 2.8 - distance * 1.2 : 0)),
    );
  const names = [...nameStems, ...name.toLowerCase().split('_')];
  const previous = before.find((stem) => stem !== 'the') ?? '';
  const hasRole = ROLES.some(
    ([own, cues]) => cues?.includes(previous) && names.some((stem) => own?.includes(stem)),
  );
  return near(nameStems) + near(descriptionStems) * 0.4 + (hasRole ? 2 : 0);
}

function spellings({ kind, schema }: Parameter, value: Value, prompt: Prompt): string[] {
  const { text, inner } = value;
  if (inner === 'time')
    return [/hh:mm|24/i.test(descriptionOf(schema)) ? isoTime(text) : text, `${isoTime(text)}:00Z`];
  if (inner === 'url') return [text, `https://${text}`];
  if (inner !== 'date') return [kind === 'id' ? text.replace(/^#/, '') : text, text, text.toUpperCase()];
  const time =
    /T(.+)/.exec(/^\d/.test(text) ? text : '')?.[1] ??
    prompt.values.find((other) => other.kind === 'time')?.text ??
    'midnight';
  const stamps = [isoDate(text), `${isoDate(text)}T${isoTime(time)}:00Z`];
  const wantsIso = /yyyy-mm|iso/i.test(descriptionOf(schema)) || (kind === 'date' && /\d{4}/.test(text));
  return wantsIso && !/\dT\d/.test(text) ? [...stamps, text] : [text, ...stamps];
}

/** The value in the form that the parameter's schema accepts, if there is one. */
export function converted(parameter: Parameter, value: Value, prompt: Prompt): string | number | undefined {
  if (
    AFFINITY[parameter.kind]?.[value.inner] === undefined &&
    AFFINITY[parameter.kind]?.[value.kind] === undefined
  ) {
    return undefined;
  }
  if (parameter.kind !== 'number')
    return spellings(parameter, value, prompt).find((text) => textFits(text, parameter.schema));
  const number = numberIn(value.text);
  return numberFits(number, parameter.schema) ? number : undefined;
}

function fitOf(parameter: Parameter, value: Value): number {
  const { kind, schema, nameStems } = parameter;
  const takesPattern = kind === 'text' && nameStems.includes('pattern');
  if (takesPattern && value.text.includes('*')) return 8;
  const isYear = nameStems.includes('year') && /^(?:19|20)\d\d$/.test(value.text);
  const affinity = Math.max(AFFINITY[kind]?.[value.inner] ?? 0, AFFINITY[kind]?.[value.kind] ?? 0);
  // An identifier whose example has digits is not a name.
  if (kind === 'id' && value.kind === 'name' && /\d/.test(descriptionOf(schema))) return 0;
  if (affinity === 0) return takesPattern && value.kind === 'code' ? 2 : 0;
  return affinity + cueScore(parameter, value) + (isYear || 'pattern' in schema ? 2 : 0);
}

export interface Match {
  value: Value;
  filled: string | number;
  fit: number;
}

/** An optional parameter needs more evidence, unless it is the only one of its kind. */
function isPlausible(parameter: Parameter, { value, fit }: Match, all: Parameter[]): boolean {
  if (parameter.required) return fit >= 0.5;
  if (all.length === 1) return fit >= 2;
  const hasRival = all.some(
    (other) => other !== parameter && other.kind === parameter.kind && !other.required,
  );
  return fit >= OPTIONAL_THRESHOLD || (fit >= 3 && !hasRival && !/^\d{4,}$/.test(value.text));
}

function optionsFor(parameter: Parameter, values: Value[], prompt: Prompt, all: Parameter[]): Match[] {
  return values.flatMap((value) => {
    const match = { value, fit: fitOf(parameter, value), filled: value.text };
    if (!isPlausible(parameter, match, all)) return [];
    const filled = parameter.kind === 'text' ? value.text : converted(parameter, value, prompt);
    const isValid =
      filled !== undefined && (typeof filled !== 'string' || textFits(filled, parameter.schema));
    return isValid ? [{ ...match, filled }] : [];
  });
}

/** Gives each parameter the value that suits it best. Among equals, values fill parameters in order. */
export function matchValues(parameters: Parameter[], values: Value[], prompt: Prompt): Map<Parameter, Match> {
  const pairs = parameters.flatMap((parameter) => {
    const options = optionsFor(parameter, values, prompt, parameters);
    // A required parameter with one value to choose from goes first: its rivals have other ways to be filled.
    const isSoleChance =
      /id|number/.test(parameter.kind) && options.filter(({ fit }) => fit >= 3).length === 1;
    const need = parameter.required ? 1.5 + (isSoleChance ? 3 : 0) : 0;
    return options.map((match) => ({ parameter, match, priority: match.fit + need }));
  });
  const matches = new Map<Parameter, Match>();
  const used = new Set<Value>();
  for (const { parameter, match } of pairs.sort((a, b) => b.priority - a.priority)) {
    if (matches.has(parameter) || used.has(match.value)) continue;
    matches.set(parameter, match);
    used.add(match.value);
  }
  return matches;
}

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
    number: 0.2,
    date: 0.2,
  },
};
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
    'in at near for under',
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
  const takesPattern = kind === 'text' && nameStems.includes('pattern') && /file|code/.test(value.kind);
  const isYear = nameStems.includes('year') && /^(?:19|20)\d\d$/.test(value.text);
  const affinity = Math.max(AFFINITY[kind]?.[value.inner] ?? 0, AFFINITY[kind]?.[value.kind] ?? 0);
  if (affinity === 0) return takesPattern ? 2 : 0;
  return affinity + cueScore(parameter, value) + (isYear || 'pattern' in schema ? 2 : 0);
}

export interface Match {
  value: Value;
  filled: string | number;
  fit: number;
}

/** Gives each parameter the value that suits it best. Among equals, values fill parameters in order. */
export function matchValues(parameters: Parameter[], values: Value[], prompt: Prompt): Map<Parameter, Match> {
  const pairs = parameters.flatMap((parameter) =>
    values.map((value) => ({ parameter, value, fit: fitOf(parameter, value) })),
  );
  const priority = ({ parameter, fit }: (typeof pairs)[number]): number =>
    fit + (parameter.required ? 1.5 : 0);
  // With no rival of its kind, an optional parameter needs less evidence.
  const isOnlyTaker = ({ kind, required }: Parameter): boolean =>
    !required && parameters.filter((other) => other.kind === kind && !other.required).length === 1;
  const plausible = pairs.filter(
    ({ parameter, value, fit }) =>
      fit >= (parameter.required ? 0.1 : OPTIONAL_THRESHOLD) ||
      (isOnlyTaker(parameter) &&
        fit >= (parameters.length === 1 ? 2 : 3) &&
        (parameters.length === 1 || !/^\d{4,}$/.test(value.text))),
  );
  const matches = new Map<Parameter, Match>();
  const used = new Set<Value>();
  for (const { parameter, value, fit } of plausible.sort((a, b) => priority(b) - priority(a))) {
    if (matches.has(parameter) || used.has(value)) continue;
    const filled =
      parameter.kind === 'text' && value.kind !== 'quoted' ? value.text : converted(parameter, value, prompt);
    if (filled === undefined || (typeof filled === 'string' && !textFits(filled, parameter.schema))) continue;
    matches.set(parameter, { value, filled, fit });
    used.add(value);
  }
  return matches;
}

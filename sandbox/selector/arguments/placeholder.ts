import type { JsonObject } from '../../tools/json.ts';
import { bound, FORMATS, numberFits, textFits } from './constraints.ts';
import { choicesOf, listIn, type Parameter, typeOf } from './parameters.ts';
import { sampleOfPattern } from './pattern-sample.ts';

const UNKNOWN = '<UNKNOWN>';
const MAX_LENGTH = 10_000;
const MAX_ITEMS = 20;

function someNumber(schema: JsonObject, variant: number): number {
  const low = bound(schema.minimum, bound(schema.exclusiveMinimum, Number.NaN));
  const high = bound(schema.maximum, bound(schema.exclusiveMaximum, Number.NaN));
  const step = bound(schema.multipleOf, 1);
  const [above, below] = [Math.ceil(low / step) + variant, Math.floor(high / step) - variant];
  const tries = [
    variant * step,
    above * step,
    (above + 1) * step,
    below * step,
    (below - 1) * step,
    (low + high) / 2,
  ];
  return (tries.find((value) => numberFits(value, schema)) ?? 0) + 0;
}

function someText(schema: JsonObject, variant: number): string {
  const shortest = Math.min(bound(schema.minLength, 0), MAX_LENGTH);
  const sample = typeof schema.pattern === 'string' ? sampleOfPattern(schema.pattern) : '';
  const tries = [
    `${variant || ''}${UNKNOWN}`.padEnd(shortest, '_').slice(0, bound(schema.maxLength, Infinity)),
    FORMATS.get(schema.format)?.[1],
    ...listIn(schema.examples),
    sample.padEnd(shortest, sample.at(-1) ?? 'a'),
  ];
  return tries.filter((text) => typeof text === 'string').find((text) => textFits(text, schema)) ?? UNKNOWN;
}

export function usableDefault({ kind, schema }: Parameter): unknown {
  const value = schema.default;
  if (kind === 'number') return typeof value === 'number' && numberFits(value, schema) ? value : undefined;
  return typeOf(schema) === 'string' && typeof value === 'string' && value && textFits(value, schema)
    ? value
    : undefined;
}

/** Tops a list up to its `minItems`. */
export function paddedList({ schema, children: [item] }: Parameter, items: unknown[]): unknown[] {
  const wanted = Math.min(
    bound(schema.minItems, 0),
    item?.kind === 'list' || item?.kind === 'object' ? 3 : MAX_ITEMS,
  );
  const spares = Array.from({ length: items.length < wanted ? wanted : 0 }, (_, variant) =>
    item ? placeholder(item, variant) : variant,
  );
  const fresh = spares.filter((spare) => !items.includes(spare));
  return [...items, ...fresh, ...spares].slice(0, Math.max(items.length, wanted));
}

/** A value that satisfies the schema and says nothing, as a forced call gives when the prompt has none. */
export function placeholder(parameter: Parameter, variant = 0): unknown {
  const { kind, schema, children } = parameter;
  const choices = choicesOf(schema);
  if (kind === 'choice')
    return choices.includes(schema.default) && !variant ? schema.default : choices[variant % choices.length];

  if (kind === 'boolean') return schema.default === true || variant === 1;
  if (kind === 'number') return someNumber(schema, variant);
  if (kind === 'list') return paddedList(parameter, []);
  if (kind !== 'object') return someText(schema, variant);
  return Object.fromEntries(
    children.filter(({ required }) => required).map((child) => [child.name, placeholder(child, variant)]),
  );
}

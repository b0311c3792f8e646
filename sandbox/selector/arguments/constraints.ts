import type { JsonObject } from '../../tools/json.ts';
import { compilePattern } from '../../tools/pattern.ts';
import { memoised } from '../memo.ts';
import { typeOf } from './parameters.ts';

const patternFor = memoised(500, compilePattern);

/** For each format, the shape of a value and an example of one. */
export const FORMATS = new Map<unknown, [RegExp, string]>([
  ['date', [/^\d{4}-\d\d-\d\d$/, '2000-01-01']],
  ['date-time', [/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/, '2000-01-01T00:00:00Z']],
  ['time', [/^\d\d:\d\d:\d\dZ$/, '00:00:00Z']],
  ['duration', [/^PT?\d+[DHMS]$/, 'P1D']],
  ['email', [/^\w[\w.+-]*@\w[\w.-]*$/, 'unknown@example.com']],
  ['hostname', [/^[a-z\d][a-z\d.-]*$/i, 'example.com']],
  ['ipv4', [/^(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)$/, '192.0.2.1']],
  ['ipv6', [/^[\da-f]*:[\da-f:]+$/i, '2001:db8::1']],
  ['uri', [/^[a-z]+:\/\/[!-~]+$/, 'https://example.com/']],
  ['url', [/^[a-z]+:\/\/[!-~]+$/, 'https://example.com/']],
  ['uuid', [/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i, '00000000-0000-4000-8000-000000000000']],
]);

export const bound = (value: unknown, fallback: number): number =>
  typeof value === 'number' ? value : fallback;

export function numberFits(value: number, schema: JsonObject): boolean {
  const steps = value / bound(schema.multipleOf, value || 1);
  return (
    (typeOf(schema) === 'integer' ? Number.isInteger(value) : Number.isFinite(value)) &&
    value >= bound(schema.minimum, -Infinity) &&
    value <= bound(schema.maximum, Infinity) &&
    value > bound(schema.exclusiveMinimum, -Infinity) &&
    value < bound(schema.exclusiveMaximum, Infinity) &&
    Math.abs(steps - Math.round(steps)) < 1e-9
  );
}

export function textFits(value: string, schema: JsonObject): boolean {
  const { length } = [...value];
  return (
    length >= bound(schema.minLength, 0) &&
    length <= bound(schema.maxLength, Infinity) &&
    (FORMATS.get(schema.format)?.[0].test(value) ?? true) &&
    (typeof schema.pattern !== 'string' || patternFor(schema.pattern).test(value))
  );
}

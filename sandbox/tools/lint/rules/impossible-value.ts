import { validateValue } from '../../json-schema.ts';
import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';

const isFault = ({ keyword }: { keyword: string }): boolean => keyword !== 'schema';

export const impossibleValue: Rule = {
  name: 'impossible-value',
  severity: 'warning',
  dimension: 'parameters',
  reason: 'The model copies defaults and enum values, so one that the schema refuses produces a failed call.',
  repair: 'Make the default, the enum, the bounds and the type agree.',
  lesson: 'parameters-and-results#enums',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, schema }) => {
    const { default: fallback, enum: values, type, minimum, maximum } = schema;
    if (typeof minimum === 'number' && typeof maximum === 'number' && minimum > maximum)
      return `The minimum of ${quote(name)} is above its maximum.`;
    if (Array.isArray(values) && values.length === 0) return `The enum of ${quote(name)} is empty.`;
    const mistyped = Array.isArray(values) && validateValue({ items: { type } }, values).some(isFault);
    if (mistyped) return `The enum of ${quote(name)} holds a value of another type.`;
    if (fallback === undefined || fallback === null) return;
    if (!validateValue({ type, enum: values, minimum, maximum }, fallback).some(isFault)) return;
    return `The default of ${quote(name)} breaks its own type, enum or bounds.`;
  }),
};

import { type Rule, refused } from '../rule.ts';

export const invalidSchema: Rule = {
  name: 'invalid-schema',
  severity: 'error',
  dimension: 'validity',
  reason: 'The API checks every schema against JSON Schema draft 2020-12.',
  repair: 'Rewrite the keyword as draft 2020-12 spells it.',
  lesson: 'tool-use-loop#definitions',
  facts: ['api.err.schema'],
  check: refused('schema'),
};

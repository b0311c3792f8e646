import { type Rule, refused } from '../rule.ts';

export const invalidParameterName: Rule = {
  name: 'invalid-parameter-name',
  severity: 'error',
  dimension: 'validity',
  reason: 'The API refuses parameter names with spaces, brackets or other symbols.',
  repair: 'Rename the parameter, and map it back in your handler.',
  lesson: 'parameters-and-results#names',
  facts: ['api.err.property'],
  check: refused('property'),
};

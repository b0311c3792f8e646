import { type Rule, refused } from '../rule.ts';

export const invalidExample: Rule = {
  name: 'invalid-example',
  severity: 'error',
  dimension: 'validity',
  reason: 'The API checks each of input_examples against the schema.',
  repair: 'Correct the example or the schema, or remove the example.',
  lesson: 'parameters-and-results#examples',
  facts: ['api.tool.examples'],
  check: refused('example'),
};

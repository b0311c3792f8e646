import { type Rule, refused } from '../rule.ts';

export const invalidField: Rule = {
  name: 'invalid-field',
  severity: 'error',
  dimension: 'validity',
  reason: 'The API refuses a tool with a missing, unknown or mistyped field.',
  repair:
    'Give the tool a name and an input_schema, and remove fields that the Messages API does not define.',
  lesson: 'tool-use-loop#definitions',
  facts: ['api.tool.fields'],
  check: refused('field'),
};

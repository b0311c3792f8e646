import { type Rule, refused } from '../rule.ts';

export const rootUnion: Rule = {
  name: 'root-union',
  severity: 'error',
  dimension: 'validity',
  reason: 'One oneOf, allOf or anyOf at the root of a schema makes the API refuse the whole request.',
  repair: 'Flatten the alternatives into optional properties and explain them, or split the tool in two.',
  lesson: 'split-or-merge#modes',
  facts: ['api.err.root-union'],
  check: refused('root-union'),
};

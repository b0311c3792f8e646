import { type Rule, refused } from '../rule.ts';

export const rootNotObject: Rule = {
  name: 'root-not-object',
  severity: 'error',
  dimension: 'validity',
  reason: 'Arguments always arrive as one object, so the API refuses any other root type.',
  repair: 'Set "type": "object" at the root, and put the value under "properties".',
  lesson: 'tool-use-loop#definitions',
  facts: ['api.tool.fields', 'api.err.root-type'],
  check: refused('root-type'),
};

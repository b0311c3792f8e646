import { type Rule, refused } from '../rule.ts';

export const strictUnsupported: Rule = {
  name: 'strict-unsupported',
  severity: 'error',
  dimension: 'validity',
  reason: 'Strict tools accept only a subset of JSON Schema.',
  repair:
    'Close every object, and move unsupported constraints into descriptions and your handler; or drop "strict".',
  lesson: 'large-catalogues#strict',
  facts: ['api.strict', 'api.err.strict-open', 'api.err.strict-bounds'],
  check: refused('strict-open', 'strict-bounds', 'strict-keyword', 'strict-programmatic'),
};

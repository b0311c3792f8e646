import { type Rule, refused } from '../rule.ts';

export const strictLimit: Rule = {
  name: 'strict-limit',
  severity: 'error',
  dimension: 'validity',
  reason: 'The strict tools of a request share limits on their number and complexity.',
  repair: 'Keep "strict" for the tools where a malformed call does harm, and make more parameters required.',
  lesson: 'large-catalogues#strict',
  facts: ['api.strict', 'api.err.strict-count'],
  check: refused('strict-count'),
};

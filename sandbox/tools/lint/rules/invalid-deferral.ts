import { type Rule, refused } from '../rule.ts';

export const invalidDeferral: Rule = {
  name: 'invalid-deferral',
  severity: 'error',
  dimension: 'validity',
  reason: 'Deferred tools sit outside the cached prefix, and something loaded must be able to find them.',
  repair: 'Leave the search tool undeferred, and put cache_control on an undeferred tool.',
  lesson: 'large-catalogues#tool-search',
  facts: ['api.tool-search', 'api.err.all-deferred', 'api.err.deferred-cache'],
  check: refused('all-deferred', 'deferred-cache'),
};

import { type Rule, refused } from '../rule.ts';

export const duplicateName: Rule = {
  name: 'duplicate-name',
  severity: 'error',
  dimension: 'validity',
  reason: 'The model calls a tool by name, so the API refuses two tools with the same one.',
  repair: 'Rename one, for example with its service as a prefix, or remove it.',
  lesson: 'mcp-adoption#naming',
  facts: ['api.err.duplicate'],
  check: refused('duplicate'),
};

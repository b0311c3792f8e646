import { type Rule, refused } from '../rule.ts';

export const invalidName: Rule = {
  name: 'invalid-name',
  severity: 'error',
  dimension: 'validity',
  reason: 'The API refuses any other name, even one that MCP allows, such as a name with a dot.',
  repair: 'Use only letters, digits, "_" and "-", and preferably no more than 64 of them.',
  lesson: 'tool-use-loop#definitions',
  facts: ['api.tool.name', 'api.err.name', 'mcp.tool.shape'],
  check: refused('name'),
};

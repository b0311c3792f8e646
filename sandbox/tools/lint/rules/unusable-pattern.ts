import { eachTool, type Rule } from '../rule.ts';

export const unusablePattern: Rule = {
  name: 'unusable-pattern',
  severity: 'warning',
  dimension: 'validity',
  reason: 'A pattern that is malformed, or needs backtracking, fails in strict tools and in many validators.',
  repair: 'Simplify the pattern, and check the rest in your handler.',
  lesson: 'tool-use-loop#definitions',
  facts: ['api.strict'],
  check: eachTool(({ schemaProblems }) =>
    schemaProblems
      .filter(({ kind }) => kind === 'pattern')
      .map(({ at, message }) => ({ at: ['input_schema', ...at], message })),
  ),
};

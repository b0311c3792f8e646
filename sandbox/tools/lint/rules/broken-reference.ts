import { eachTool, type Rule } from '../rule.ts';

export const brokenReference: Rule = {
  name: 'broken-reference',
  severity: 'warning',
  dimension: 'validity',
  reason: 'Neither the model nor a validator can tell what a value should be when its $ref leads nowhere.',
  repair: 'Define the target within this schema, or write it out in place.',
  lesson: 'tool-use-loop#definitions',
  facts: ['api.tool.fields'],
  check: eachTool(({ schemaProblems }) =>
    schemaProblems
      .filter(({ kind }) => kind === 'reference')
      .map(({ at, message }) => ({ at: ['input_schema', ...at], message })),
  ),
};

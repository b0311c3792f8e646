import { eachTool, type Rule } from '../rule.ts';

const CUT_AT = 4096;

export const longDescription: Rule = {
  name: 'long-description',
  severity: 'info',
  dimension: 'clarity',
  reason:
    'Claude Code cuts a description at 4,096 characters unless tool search loads it, and each request pays for its length.',
  repair: 'Put the purpose and boundaries first, and move reference material into a resource.',
  lesson: 'mcp-adoption#discovery',
  facts: ['mcp.deferred'],
  check: eachTool(({ description: { length } }) => {
    if (length <= CUT_AT) return;
    return {
      at: ['description'],
      message: `The description has ${length} characters; the last ${length - CUT_AT} may be cut.`,
    };
  }),
};

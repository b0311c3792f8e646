import { eachTool, type Rule } from '../rule.ts';

const PORTABLE_LENGTH = 64;
const API_LENGTH = 128;

export const longName: Rule = {
  name: 'long-name',
  severity: 'info',
  dimension: 'validity',
  reason: 'The API allows 128 characters, but some clients stop at 64, and an MCP prefix adds to the length.',
  repair: 'Shorten the name to 64 characters or fewer.',
  lesson: 'mcp-adoption#naming',
  facts: ['api.tool.name', 'myth.name-64'],
  check: eachTool(({ name }) => {
    if (name.length <= PORTABLE_LENGTH || name.length > API_LENGTH) return;
    return {
      at: ['name'],
      message: `The name has ${name.length} characters; some clients allow ${PORTABLE_LENGTH}.`,
    };
  }),
};

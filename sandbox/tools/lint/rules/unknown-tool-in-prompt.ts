import { quote } from '../../wording.ts';
import { danglingPointers } from '../pointers.ts';
import type { Rule } from '../rule.ts';

export const unknownToolInPrompt: Rule = {
  name: 'unknown-tool-in-prompt',
  severity: 'warning',
  dimension: 'routing',
  reason: 'An instruction to use a tool that is not there leads to a wrong call or an invented result.',
  repair: 'Correct the name, add the tool, or remove the instruction.',
  lesson: 'system-prompt-routing#diagnosis',
  facts: ['api.tool.design'],
  check: ({ system, knownNames }) =>
    danglingPointers(system, knownNames).map((name) => ({
      at: ['system'],
      message: `The system prompt points to ${quote(name)}, but there is no tool of that name.`,
      quote: name,
    })),
};

import type { Rule } from '../rule.ts';

const COMFORTABLE = 15;
const DOCUMENTED_DECAY = 30;

export const rosterSize: Rule = {
  name: 'roster-size',
  severity: 'warning',
  dimension: 'routing',
  reason:
    'Each further tool is one more to confuse, and one more definition in every request. There is no hard limit.',
  repair: 'Give each agent only the tools of its role, or defer the rarely used ones behind tool search.',
  lesson: 'roster-size#count',
  facts: ['api.tool-count', 'exam.count', 'myth.eight'],
  check: ({ definitions }) => {
    const loaded = definitions.filter((tool) => tool.defer_loading !== true).length;
    if (loaded <= COMFORTABLE) return [];
    const context =
      loaded > DOCUMENTED_DECAY
        ? `Anthropic's documentation puts the decline in selection at ${DOCUMENTED_DECAY} to 50`
        : "the exam's example prefers 4 or 5 per agent to 18";
    return [{ at: ['tools'], message: `${loaded} tools are loaded at once; ${context}.` }];
  },
};

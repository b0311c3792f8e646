import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';

export const missingBoundary: Rule = {
  name: 'missing-boundary',
  severity: 'warning',
  dimension: 'distinctness',
  reason: 'Tools with neighbouring jobs need to say where one ends and the other begins.',
  repair: 'Add a sentence such as "Do not use this for …; use … instead."',
  lesson: 'descriptions-decide#boundaries',
  facts: ['api.tool.design'],
  check: eachTool((tool, { rivals }) => {
    const rival = rivals.get(tool);
    if (rival?.kind !== 'same-job') return;
    return {
      at: ['description'],
      message: `${quote(rival.tool.name)} could take the same requests, and neither description says which to prefer.`,
    };
  }),
};

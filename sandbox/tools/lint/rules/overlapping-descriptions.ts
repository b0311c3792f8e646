import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';

export const overlappingDescriptions: Rule = {
  name: 'overlapping-descriptions',
  severity: 'warning',
  dimension: 'distinctness',
  reason: 'When two descriptions say the same thing, the choice between them is close to chance.',
  repair:
    'Rewrite each around what only it does, and name the other for the rest. If nothing differs, remove one.',
  lesson: 'descriptions-decide#overlap',
  facts: ['api.tool.design', 'exam.first-fix'],
  check: eachTool((tool, { rivals }) => {
    const rival = rivals.get(tool);
    if (rival?.kind !== 'same-words') return;
    const degree = rival.tool.description === tool.description ? 'is the same as' : 'says nearly the same as';
    return {
      at: ['description'],
      message: `The description ${degree} that of ${quote(rival.tool.name)}.`,
      quote: tool.description,
    };
  }),
};

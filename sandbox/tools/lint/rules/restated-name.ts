import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';
import { isVague } from '../vagueness.ts';
import { isLatinScript, subjectsOf } from '../words.ts';

export const restatedName: Rule = {
  name: 'restated-name',
  severity: 'info',
  dimension: 'clarity',
  reason: 'A description that repeats the name spends its chance to say when the tool is the right one.',
  repair: 'Add when to use it, what it returns, and any limit or side effect.',
  lesson: 'descriptions-decide#anatomy',
  facts: ['api.tool.design'],
  check: eachTool((tool) => {
    const { description, concepts, nameConcepts } = tool;
    if (description === '' || !isLatinScript(description) || isVague(tool)) return;
    if (subjectsOf(concepts).some((subject) => !nameConcepts.has(subject))) return;
    return {
      at: ['description'],
      message: `${quote(description)} says no more than the name does.`,
      quote: description,
    };
  }),
};

import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';
import { isVague } from '../vagueness.ts';
import { isLatinScript, subjectsOf, wordsOf } from '../words.ts';

const FEW_WORDS = 5;

export const thinDescription: Rule = {
  name: 'thin-description',
  severity: 'info',
  dimension: 'clarity',
  reason: 'A few words, or the name over again, cannot say when the tool is the right one.',
  repair: 'Add when to use it, what it returns, and any limit or side effect.',
  lesson: 'descriptions-decide#anatomy',
  facts: ['api.tool.design'],
  check: eachTool((tool) => {
    const { description, concepts, nameConcepts } = tool;
    if (description === '' || !isLatinScript(description) || isVague(tool)) return;
    const addsToName = subjectsOf(concepts).some((subject) => !nameConcepts.has(subject));
    if (addsToName && wordsOf(description).length > FEW_WORDS) return;
    return {
      at: ['description'],
      message: `${quote(description)} says little more than the name does.`,
      quote: description,
    };
  }),
};

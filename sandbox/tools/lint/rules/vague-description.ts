import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';
import { isVague } from '../vagueness.ts';

export const vagueDescription: Rule = {
  name: 'vague-description',
  severity: 'warning',
  dimension: 'clarity',
  reason:
    'Words such as "data" and "information" fit any request, so they give the model nothing to choose by.',
  repair:
    'Name the records that it acts on, the input that it needs, what it returns, and a request that it suits.',
  lesson: 'descriptions-decide#anatomy',
  facts: ['api.tool.design', 'exam.first-fix'],
  check: eachTool((tool) => {
    if (!isVague(tool)) return;
    const message = `${quote(tool.description)} does not say what the tool takes, what it returns or when to use it.`;
    return { at: ['description'], message, quote: tool.description };
  }),
};

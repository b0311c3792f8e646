import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';
import { conceptsOf, isLatinScript, subjectsOf } from '../words.ts';

const GENERIC_NAME =
  /^(data|input|value?|val|param(et(er)?)?s?\d*|args?\d*|options?|payload|info|obj|thing|stuff|id|identifi(er)?|str|string|[px]\d*)$/i;

export const vagueParameter: Rule = {
  name: 'vague-parameter',
  severity: 'info',
  dimension: 'parameters',
  reason: 'A generic name with a generic description leaves the model to guess what belongs there.',
  repair: 'Rename it for what it holds, such as customer_id, and describe its format.',
  lesson: 'parameters-and-results#names',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, description, nested }) => {
    if (nested || !GENERIC_NAME.test(name) || !isLatinScript(description)) return;
    if (subjectsOf(conceptsOf(description)).some((subject) => !GENERIC_NAME.test(subject))) return;
    return `Neither the name ${quote(name)} nor its description says what it holds.`;
  }),
};

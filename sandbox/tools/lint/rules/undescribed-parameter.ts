import { isObject } from '../../json.ts';
import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';

export const undescribedParameter: Rule = {
  name: 'undescribed-parameter',
  severity: 'warning',
  dimension: 'parameters',
  reason: 'The model has to guess the meaning, format and source of a parameter that is not described.',
  repair: 'Say what the value is, its format or unit, and where it comes from.',
  lesson: 'parameters-and-results#names',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, description, nested, schema, at }, tool) => {
    const explainsItself =
      'const' in schema || (nested && 'enum' in schema) || (nested && 'properties' in schema);
    if (description !== '' || explainsItself) return;
    const parent = tool.definition.input_schema?.properties;
    const above = nested && isObject(parent) ? parent[String(at[2])] : undefined;
    if (isObject(above) && typeof above.description === 'string' && above.description.includes(name)) return;
    return `${quote(name)} has no description.`;
  }),
};

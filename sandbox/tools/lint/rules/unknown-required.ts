import { isObject } from '../../json.ts';
import { subschemas } from '../../schema-walk.ts';
import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';

export const unknownRequired: Rule = {
  name: 'unknown-required',
  severity: 'warning',
  dimension: 'parameters',
  reason: 'The model is told to send a parameter that it knows nothing about, usually after a rename.',
  repair: 'Make "required" and "properties" agree.',
  lesson: 'parameters-and-results#names',
  facts: ['api.tool.fields'],
  check: eachTool(({ definition }) =>
    subschemas(definition.input_schema).flatMap(({ schema, at }) => {
      const { required, properties = at.length === 0 ? {} : undefined } = schema;
      const composed = ['allOf', 'anyOf', 'oneOf', '$ref', 'patternProperties'].some(
        (keyword) => keyword in schema,
      );
      if (!Array.isArray(required) || !isObject(properties) || composed) return [];
      return required
        .filter((name) => typeof name === 'string' && !Object.hasOwn(properties, name))
        .map((name) => ({
          at: ['input_schema', ...at, 'required'],
          message: `${quote(name)} is required, but is not among the properties.`,
        }));
    }),
  ),
};

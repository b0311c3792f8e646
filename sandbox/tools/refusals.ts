import { fieldRefusals } from './field-refusals.ts';
import { isObject, type JsonObject, kindOf } from './json.ts';
import { validateValues } from './json-schema.ts';
import type { Refusal } from './refusal.ts';
import { structuralProblems } from './schema-problems.ts';
import { UNION_KEYWORDS } from './schema-walk.ts';
import { isServerTool } from './server-tools.ts';
import { strictCountRefusals, strictToolRefusals } from './strict-refusals.ts';
import { quote } from './wording.ts';

const TOOL_NAME = /^[a-zA-Z0-9_-]{1,128}$/;
const PROPERTY_KEY = /^[a-zA-Z0-9_.-]{1,64}$/;

function nameRefusals({ name }: JsonObject, prefix: string): Refusal[] {
  if (typeof name !== 'string' || TOOL_NAME.test(name)) return [];
  const character = /[^a-zA-Z0-9_-]/u.exec(name)?.[0];
  const detail = character
    ? `The name contains ${JSON.stringify(character)}; only letters, digits, "_" and "-" are allowed.`
    : `The name ${name === '' ? 'is missing' : `has ${name.length} characters`}; it must have 1 to 128 characters.`;
  const message = `${prefix}.name: String should match pattern '${TOOL_NAME.source}'`;
  return [{ code: 'name', message, detail, at: ['name'] }];
}

function schemaRefusals({ input_schema: schema }: JsonObject, toolPrefix: string): Refusal[] {
  if (!isObject(schema)) return [];
  const prefix = `${toolPrefix}.input_schema`;
  const rootType: Refusal = {
    code: 'root-type',
    message: `${prefix}.type: ${schema.type === undefined ? 'Field required' : "Input should be 'object'"}`,
    detail: `The schema's root "type" is ${JSON.stringify(schema.type) ?? 'missing'}; it must be "object".`,
    at: ['input_schema', 'type'],
  };
  const unions = UNION_KEYWORDS.filter((keyword) => keyword in schema).map(
    (keyword): Refusal => ({
      code: 'root-union',
      message: `${prefix}: input_schema does not support oneOf, allOf, or anyOf at the top level`,
      detail: `"${keyword}" at the root is valid JSON Schema, but the Messages API refuses it.`,
      at: ['input_schema', keyword],
    }),
  );
  const invalid = structuralProblems(schema)
    .filter(({ kind, at }) => kind === 'invalid' && at.join() !== 'type')
    .map(
      ({ at, message }): Refusal => ({
        code: 'schema',
        message: `${prefix}: JSON schema is invalid. It must match JSON Schema draft 2020-12.`,
        detail: message,
        at: ['input_schema', ...at],
      }),
    );
  const keys = Object.keys(isObject(schema.properties) ? schema.properties : {})
    .filter((key) => !PROPERTY_KEY.test(key))
    .map(
      (key): Refusal => ({
        code: 'property',
        message: `${prefix}.properties: Property keys should match pattern '${PROPERTY_KEY.source}'`,
        detail: `The parameter name ${quote(key)} must be 1 to 64 letters, digits, "_", "." or "-".`,
        at: ['input_schema', 'properties', key],
      }),
    );
  return [...(schema.type === 'object' ? [] : [rootType]), ...unions, ...invalid, ...keys];
}

function exampleRefusals(
  { input_schema: schema, input_examples: examples }: JsonObject,
  prefix: string,
): Refusal[] {
  if (!Array.isArray(examples)) return [];
  return validateValues(schema, examples).flatMap((problems, index) => {
    const problem = problems.find(({ keyword }) => keyword !== 'schema');
    if (!problem) return [];
    return {
      code: 'example',
      message: `${prefix}.input_examples.${index}: Example does not match input_schema. ${problem.message}`,
      detail: `Example ${index + 1} breaks the schema. ${problem.message}`,
      at: ['input_examples', index],
    };
  });
}

function cacheRefusals(tool: JsonObject): Refusal[] {
  if (tool.defer_loading !== true || !tool.cache_control) return [];
  const name = typeof tool.name === 'string' ? tool.name : '';
  const message = `Tool '${name}' cannot have both defer_loading=true and cache_control set.`;
  const detail = 'The tool is deferred and also has "cache_control".';
  return [{ code: 'deferred-cache', message, detail, at: ['cache_control'] }];
}

function ownRefusals(tool: unknown, index: number): Refusal[] {
  if (!isObject(tool)) {
    const detail = `A tool must be an object; this is ${kindOf(tool)}.`;
    return [{ code: 'field', message: `tools.${index}: Input should be a valid dictionary`, detail, at: [] }];
  }
  if (isServerTool(tool)) {
    if (tool.input_examples === undefined) return cacheRefusals(tool);
    const message = `tools.${index}.${tool.type}.input_examples: Extra inputs are not permitted`;
    const refusal: Refusal = {
      code: 'example',
      message,
      detail: 'This tool takes no examples.',
      at: ['input_examples'],
    };
    // Tools that the client runs, such as bash, do take examples.
    return [
      ...(/^(bash|text_editor|memory)_/.test(String(tool.type)) ? [] : [refusal]),
      ...cacheRefusals(tool),
    ];
  }
  const checks = [
    fieldRefusals,
    nameRefusals,
    schemaRefusals,
    exampleRefusals,
    strictToolRefusals,
    cacheRefusals,
  ];
  return checks.flatMap((check) => check(tool, `tools.${index}.custom`));
}

function deferralRefusals(tools: JsonObject[]): Refusal[] {
  if (tools.length === 0 || tools.some((tool) => tool.defer_loading !== true)) return [];
  const message = 'At least one tool must have defer_loading=false. All tools cannot be deferred.';
  return [
    { code: 'all-deferred', message, detail: 'Every tool is deferred, so nothing can find them.', at: [] },
  ];
}

/** Every way in which the Messages API refuses these definitions. The API itself reports only the first. */
export function toolRefusals(tools: readonly unknown[]): Refusal[] {
  const firstUse = new Map<string, number>();
  const perTool = tools.flatMap((tool, toolIndex) => {
    const refusals = ownRefusals(tool, toolIndex);
    const name = isObject(tool) && typeof tool.name === 'string' ? tool.name : undefined;
    const first = name ? firstUse.get(name) : undefined;
    if (first !== undefined) {
      const detail = `Tools ${first + 1} and ${toolIndex + 1} have the same name.`;
      refusals.push({
        code: 'duplicate',
        message: 'tools: Tool names must be unique.',
        detail,
        at: ['name'],
      });
    } else if (name) firstUse.set(name, toolIndex);
    return refusals.map((refusal) => ({ ...refusal, toolIndex, tool: name }));
  });
  const objects = tools.filter(isObject);
  return [...perTool, ...strictCountRefusals(objects), ...deferralRefusals(objects)];
}

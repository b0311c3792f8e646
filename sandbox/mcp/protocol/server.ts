import {
  type CallToolResult,
  fromJsonSchema,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type JsonSchemaType,
  type jsonSchemaValidator,
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
  type ServerContext,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import { InputError } from '../../input-error.ts';
import { validateValue } from '../../tools/json-schema.ts';
import { fill, parametersOf, render, uriOf, type Values } from './features.ts';
import { readObject } from './json-text.ts';
import type { Feature, McpServerSetup, Primitive } from './schema.ts';

/** The package's own validators differ between Node and browsers, and run patterns on a backtracking engine. */
export const validator: jsonSchemaValidator = {
  getValidator:
    <Value>(schema: JsonSchemaType) =>
    (input: unknown) => {
      const errorMessage = validateValue(schema, input)
        .map(({ message }) => message)
        .join(' ');
      return errorMessage
        ? { valid: false, data: undefined, errorMessage }
        : { valid: true, data: input as Value, errorMessage: undefined };
    },
};

function argumentsSchema(feature: Feature): StandardSchemaWithJSON<Values, Values> {
  const required = parametersOf(feature);
  const properties = Object.fromEntries(required.map((name) => [name, { type: 'string' }]));
  const written =
    feature.kind === 'tool' ? readObject(feature.inputSchema, `The input schema of ${feature.name}`) : {};
  const schema = Object.keys(written).length > 0 ? written : { type: 'object', properties, required };
  if (schema.type !== 'object')
    throw new InputError(`The input schema of ${feature.name} needs "type": "object".`);
  return fromJsonSchema<Values>(schema as JsonSchemaType, validator);
}

const textResult = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

/** The same code serves both revisions: on the older one, the package turns this into a request to the client. */
function confirmation(
  message: string,
  context: ServerContext,
): CallToolResult | InputRequiredResult | undefined {
  const answer = inputResponse(context.mcpReq.inputResponses, 'confirm');
  if (answer.kind !== 'elicit') {
    const requestedSchema = { type: 'object', properties: {} } as const;
    return inputRequired({ inputRequests: { confirm: inputRequired.elicit({ message, requestedSchema }) } });
  }
  if (answer.action === 'accept') return undefined;
  return { ...textResult(`The user chose to ${answer.action}, so nothing was done.`), isError: true };
}

type Register = (server: McpServer, feature: Feature, setup: McpServerSetup) => void;

const registerTool: Register = (server, feature, setup) => {
  const { name, description, readOnly, confirm, structured } = feature;
  const config = {
    description,
    inputSchema: argumentsSchema(feature),
    ...(readOnly && { annotations: { readOnlyHint: true } }),
  };
  server.registerTool(name, config, (values, context) => {
    const { text, records, found } = render(feature, setup.records, values);
    if (!found) return { ...textResult(text), isError: true };
    const pending = confirm ? confirmation(fill(confirm, values), context) : undefined;
    return pending ?? { ...textResult(text), ...(structured && { structuredContent: { records } }) };
  });
};

const registerResource: Register = (server, feature, setup) => {
  const config = { description: feature.description, mimeType: 'text/plain' };
  const read = ({ href: uri }: URL, variables: Values) => {
    const values = Object.entries(variables).map(([name, value]) => [
      name,
      decodeURIComponent(String(value)),
    ]);
    const { text, found } = render(feature, setup.records, Object.fromEntries(values));
    if (!found) throw new ResourceNotFoundError(uri);
    return { contents: [{ uri, mimeType: config.mimeType, text }] };
  };
  const uri = uriOf(setup.name, feature);
  if (parametersOf(feature).length === 0)
    server.registerResource(feature.name, uri, config, (url) => read(url, {}));
  else server.registerResource(feature.name, new ResourceTemplate(uri, { list: undefined }), config, read);
};

const registerPrompt: Register = (server, feature, setup) => {
  const config = { description: feature.description, argsSchema: argumentsSchema(feature) };
  server.registerPrompt(feature.name, config, (values) => ({
    messages: [
      { role: 'user', content: { type: 'text', text: render(feature, setup.records, values).text } },
    ],
  }));
};

const registrars: Record<Primitive, Register> = {
  tool: registerTool,
  resource: registerResource,
  prompt: registerPrompt,
};

export function buildServer(setup: McpServerSetup): McpServer {
  const server = new McpServer(
    { name: setup.name, version: '1.0.0' },
    { jsonSchemaValidator: validator, ...(setup.instructions && { instructions: setup.instructions }) },
  );
  for (const feature of setup.features) registrars[feature.kind](server, feature, setup);
  return server;
}

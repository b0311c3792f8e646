import type { ToolDefinition } from '../definition.ts';
import type { JsonPath } from '../json.ts';
import { bareToolName } from '../merge-servers.ts';
import type { Refusal } from '../refusal.ts';
import { toolRefusals } from '../refusals.ts';
import { type SchemaProblem, schemaProblems } from '../schema-problems.ts';
import { subschemas } from '../schema-walk.ts';
import { isServerTool } from '../server-tools.ts';
import { type Parameter, parametersOf } from './parameters.ts';
import type { Rival } from './rivalry.ts';
import { closestRivals } from './rivals.ts';
import { conceptsOf } from './words.ts';

export interface ReviewedTool {
  index: number;
  name: string;
  description: string;
  definition: ToolDefinition;
  nameConcepts: Set<string>;
  concepts: Set<string>;
  parameters: Parameter[];
  schemaProblems: SchemaProblem[];
  /** All the prose that the model reads: the description, and that within the schema. */
  texts: { at: JsonPath; text: string }[];
}

/** What the rules look at, worked out once. */
export interface Review {
  definitions: ToolDefinition[];
  /** Custom tools only: Anthropic writes the others' definitions. */
  tools: ReviewedTool[];
  system: string;
  refusals: Refusal[];
  rivals: Map<ReviewedTool, Rival>;
  /** Every tool name, parameter name and enum value, in lower case. */
  knownNames: Set<string>;
}

function textsOf({ description, input_schema }: ToolDefinition): ReviewedTool['texts'] {
  const withinSchema = subschemas(input_schema).flatMap(({ schema, at }) =>
    ['description', 'title', 'default', '$comment'].map((key) => ({
      at: ['input_schema', ...at, key],
      text: schema[key],
    })),
  );
  return [{ at: ['description'], text: description }, ...withinSchema].flatMap(({ at, text }) =>
    typeof text === 'string' ? { at, text } : [],
  );
}

function reviewedTool(definition: ToolDefinition, index: number): ReviewedTool {
  const description = definition.description?.trim() ?? '';
  return {
    index,
    name: definition.name,
    description,
    definition,
    nameConcepts: conceptsOf(bareToolName(definition.name)),
    concepts: conceptsOf(description),
    parameters: parametersOf(definition.input_schema),
    schemaProblems: schemaProblems(definition.input_schema),
    texts: textsOf(definition),
  };
}

export function reviewOf(definitions: ToolDefinition[], system: string): Review {
  const tools = definitions.flatMap((tool, index) => (isServerTool(tool) ? [] : reviewedTool(tool, index)));
  const knownNames = [
    ...definitions.flatMap(({ name = '' }) => [name, bareToolName(name)]),
    ...tools.flatMap(({ parameters }) => parameters.map(({ name }) => name)),
    ...definitions.flatMap(({ input_schema }) =>
      subschemas(input_schema).flatMap(({ schema }) => schema.enum),
    ),
  ].flatMap((name) => (typeof name === 'string' ? name.toLowerCase() : []));
  return {
    definitions,
    tools,
    system,
    refusals: toolRefusals(definitions),
    rivals: closestRivals(tools),
    knownNames: new Set(knownNames),
  };
}

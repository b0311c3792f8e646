import { InputError } from '../../input-error.ts';
import { assertSize } from '../../read-json.ts';
import {
  type DataRecord,
  type Feature,
  featureSchema,
  type McpServerSetup,
  type Primitive,
} from './schema.ts';

/** The server package matches URI templates on a backtracking engine, so both sides are kept small. */
const MAX_URI_VARIABLES = 3;
export const MAX_URI_LENGTH = 200;

export const controllers: Record<Primitive, string> = {
  tool: 'The model decides to call it',
  resource: 'The application decides to load it',
  prompt: 'The user decides to run it',
};

export const parametersOf = ({ parameters }: Feature): string[] => [
  ...new Set(parameters.split(/[\s,]+/).filter(Boolean)),
];

/** A resource's URI, which is a template when the feature has parameters. */
export function uriOf(server: string, feature: Feature): string {
  const scheme = server.toLowerCase().replaceAll('_', '-');
  return [`${scheme}://${feature.name}`, ...parametersOf(feature).map((name) => `{${name}}`)].join('/');
}

/** How a feature is reached in Claude Code. */
export function handleOf(server: string, feature: Feature): string {
  if (feature.kind === 'resource') return `@${server}:${uriOf(server, feature)}`;
  return `${feature.kind === 'prompt' ? '/' : ''}mcp__${server}__${feature.name}`;
}

export function assertServable({ name, features }: McpServerSetup): void {
  if (!/^[A-Za-z][\w-]*$/.test(name)) {
    throw new InputError(
      "Start the server's name with a letter, and use only letters, digits, hyphens and underscores.",
    );
  }
  for (const [index, feature] of features.entries()) {
    const parameters = parametersOf(feature);
    if (![feature.name, ...parameters].every((word) => /^[A-Za-z][\w.-]{0,127}$/.test(word))) {
      throw new InputError(
        `Item ${index + 1}: start its name and each parameter with a letter, and use only letters, digits, _, - and dots.`,
      );
    }
    if (features.findIndex((other) => other.name === feature.name) < index) {
      throw new InputError(`Two items are called ${feature.name}. Rename one.`);
    }
    if (feature.kind === 'resource' && parameters.length > MAX_URI_VARIABLES) {
      throw new InputError(
        `${feature.name}: the simulator limits a resource's URI to ${MAX_URI_VARIABLES} variables.`,
      );
    }
  }
}

export type Values = Record<string, unknown>;

export const fill = (template: string, values: Values): string =>
  template.replace(/\{([\w.-]+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );

export interface Rendered {
  text: string;
  records: DataRecord[];
  /** False when the arguments match no record. */
  found: boolean;
}

export function render({ text, data }: Feature, all: DataRecord[], values: Values): Rendered {
  if (data === 'none') return { text: fill(text, values), records: [], found: true };
  const matches = (record: DataRecord): boolean =>
    Object.entries(values).every(
      ([name, value]) => !Object.hasOwn(record, name) || record[name] === String(value),
    );
  const records = data === 'all' ? all : all.filter(matches);
  if (data === 'match' && records.length === 0) {
    return { text: `Nothing matches ${JSON.stringify(values)}.`, records, found: false };
  }
  assertSize(text.length * records.length, 'The reply');
  const lines = records.map((record) => fill(text, { ...values, ...record }).replaceAll('\n', ' '));
  return { text: lines.join('\n'), records, found: true };
}

/** Adds a blank feature under a name that is still free. */
export function withNewFeature(features: Feature[], kind: Primitive): Feature[] {
  let number = 1;
  while (features.some(({ name }) => name === `${kind}_${number}`)) number += 1;
  return [...features, featureSchema.parse({ name: `${kind}_${number}`, kind })];
}

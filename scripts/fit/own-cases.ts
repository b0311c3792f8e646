import { readFileSync } from 'node:fs';
import type { ToolDefinition } from '../../sandbox/tools/definition.ts';

export interface LabelledCase {
  /** Cases of one group share a tool set, so they are never split between fitting and testing. */
  group: string;
  source: 'public' | 'course' | 'own';
  kind: string;
  prompt: string;
  system?: string;
  tools: ToolDefinition[];
  expected: string[];
  arguments?: Record<string, unknown>;
}

const readLines = (name: string): string =>
  readFileSync(new URL(`cases/${name}.txt`, import.meta.url), 'utf8').trim();

const fieldsOf = (line: string): string[] =>
  line.split('|').map((field) => field.trim().replaceAll('\\n', '\n'));

function schemaOfType(type: string): Record<string, unknown> {
  if (type === 'list') return { type: 'array', items: { type: 'string' } };
  return type.includes('/') ? { type: 'string', enum: type.split('/') } : { type };
}

/** `* name | description | parameter[?][:type]=description; …`, where a type of `a/b` is an enum. */
function readTool(line: string): ToolDefinition {
  const [name = '', description, signature = ''] = fieldsOf(line.slice(2));
  const parameters = [...signature.matchAll(/(\w+)(\?)?(?::([^=]+))?=([^;]+)/g)];
  const properties = parameters.map(([, key, , type = 'string', text]) => [
    key,
    { ...schemaOfType(type), description: text },
  ]);
  const required = parameters.filter(([, , optional]) => !optional).map(([, key]) => key);
  return {
    name,
    description,
    input_schema: { type: 'object', properties: Object.fromEntries(properties), required },
  };
}

/** `kind | expected tools joined by + (or -) | prompt | system prompt or JSON arguments` */
function readCase(line: string, group: string, tools: ToolDefinition[]): LabelledCase {
  const [kind = '', expected = '', prompt = '', extra] = fieldsOf(line);
  const rest = kind === 'system' ? { system: extra } : { arguments: extra && JSON.parse(extra) };
  return {
    group,
    source: 'own',
    kind,
    prompt,
    tools,
    expected: expected === '-' ? [] : expected.split('+'),
    ...rest,
  };
}

/** The project's model-labelled cases. Nothing is ever fitted on `held-out`. */
export function ownCases(part: 'fitted' | 'held-out'): LabelledCase[] {
  return readLines(part)
    .split('\n\n')
    .flatMap((block) => {
      const [group = '', ...lines] = block.split('\n');
      const tools = lines.filter((line) => line.startsWith('*')).map(readTool);
      return lines.filter((line) => !line.startsWith('*')).map((line) => readCase(line, group, tools));
    });
}

/** Small talk, writing and general knowledge: no ordinary tool set should be called for these. */
export const noToolPrompts = (): string[] => readLines('no-tool').split('\n');

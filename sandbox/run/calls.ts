import type Anthropic from '@anthropic-ai/sdk';

export interface Call {
  id: string;
  tool: string;
  input: Record<string, unknown>;
}

export const callsIn = (response: Anthropic.Message | undefined): Call[] =>
  (response?.content ?? []).flatMap((block) =>
    block.type === 'tool_use'
      ? [{ id: block.id, tool: block.name, input: block.input as Call['input'] }]
      : [],
  );

export const foundIn = (response: Anthropic.Message | undefined): string[] =>
  (response?.content ?? []).flatMap((block) =>
    block.type === 'tool_search_tool_result' && 'tool_references' in block.content
      ? block.content.tool_references.map(({ tool_name }) => tool_name)
      : [],
  );

export const textIn = (response: Anthropic.Message | undefined): string =>
  (response?.content ?? []).flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');

export const toolsCalled = ({ calls }: { calls: { tool: string }[] }): string[] => [
  ...new Set(calls.map(({ tool }) => tool)),
];

/** The order of parallel calls, and how often a tool is called, do not matter. */
export function sameTools(called: string[], expected: string[]): boolean {
  const [left, right] = [new Set(called), new Set(expected)];
  return left.size === right.size && called.every((name) => right.has(name));
}

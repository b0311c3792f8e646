import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';

/** The old and new name, when exactly one tool changed its name and neither name is ambiguous. */
function renameIn(before: ToolDefinition[], after: ToolDefinition[]): [string, string] | undefined {
  if (before.length !== after.length) return undefined;
  const [index, another] = before.flatMap(({ name }, at) => (name === after[at]?.name ? [] : [at]));
  if (index === undefined || another !== undefined) return undefined;
  const [from, to] = [before[index]?.name ?? '', after[index]?.name ?? ''];
  const isAmbiguous = after.some(({ name }) => name === from) || before.some(({ name }) => name === to);
  return isAmbiguous ? undefined : [from, to];
}

/** Replaces the tools. Expectations, canned results and `tool_choice` follow a tool that was renamed. */
export function withTools(workspace: Workspace, tools: ToolDefinition[]): Workspace {
  const rename = renameIn(workspace.tools, tools);
  if (!rename) return { ...workspace, tools };
  const [from, to] = rename;
  const renamed = (name: string): string => (name === from ? to : name);
  return {
    ...workspace,
    tools,
    prompts: workspace.prompts.map((prompt) =>
      prompt.expected?.includes(from) ? { ...prompt, expected: prompt.expected.map(renamed) } : prompt,
    ),
    toolChoices: workspace.toolChoices.map((choice) =>
      choice.name === from ? { ...choice, name: to } : choice,
    ),
    results: Object.fromEntries(
      Object.entries(workspace.results).map(([name, result]) => [renamed(name), result]),
    ),
  };
}

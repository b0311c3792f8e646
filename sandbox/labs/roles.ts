import type { ToolDefinition } from '../tools/definition.ts';
import { isObject } from '../tools/json.ts';
import type { PromptCase, Workspace } from '../workspace.ts';
import type { Lab } from './lab.ts';

/** The learner's tools by role. Each starter tool's name is a role, and a lab may declare more. */
export type Cast = Map<string, ToolDefinition[]>;

export function parameterNames({ input_schema }: ToolDefinition): string[] {
  const properties = input_schema?.properties;
  return isObject(properties) ? Object.keys(properties) : [];
}

const signatureOf = (tool: ToolDefinition): string => parameterNames(tool).sort().join();

/** Finds each original among `tools`: by name, then by its parameters, then by the place that it had. */
export function followTools(
  originals: ToolDefinition[],
  tools: ToolDefinition[],
): Map<string, ToolDefinition> {
  const clues: ((tool: ToolDefinition, index: number) => string)[] = [
    ({ name }) => name,
    signatureOf,
    // Once tools have come or gone, a position says nothing.
    (_, index) => (originals.length === tools.length ? String(index) : ''),
  ];
  const found = new Map<string, ToolDefinition>();
  const claimed = new Set<ToolDefinition>();
  for (const clueOf of clues) {
    const unclaimed = new Map<string, ToolDefinition[]>();
    for (const [index, tool] of tools.entries()) {
      const clue = clueOf(tool, index);
      if (!clue || claimed.has(tool)) continue;
      if (!unclaimed.has(clue)) unclaimed.set(clue, []);
      unclaimed.get(clue)?.push(tool);
    }
    for (const [index, original] of originals.entries()) {
      const tool = found.has(original.name) ? undefined : unclaimed.get(clueOf(original, index))?.shift();
      if (!tool) continue;
      found.set(original.name, tool);
      claimed.add(tool);
    }
  }
  return found;
}

export function castOf({ roles, starter }: Pick<Lab, 'roles' | 'starter'>, tools: ToolDefinition[]): Cast {
  const declared = Object.entries(roles);
  const replaced = new Set(declared.flatMap(([, { replaces }]) => replaces));
  const followed = followTools(
    starter.tools.filter(({ name }) => !replaced.has(name)),
    tools,
  );
  const taken = new Set(followed.values());
  const newcomers = tools.filter((tool) => !taken.has(tool));
  return new Map([
    ...[...followed].map(([role, tool]): [string, ToolDefinition[]] => [role, [tool]]),
    ...declared.map(([role, { takes }]): [string, ToolDefinition[]] => [
      role,
      newcomers.filter((tool) => takes === undefined || parameterNames(tool).includes(takes)),
    ]),
  ]);
}

/** A role that nobody plays keeps its own name, which no call can match. */
export function resolveExpected<Prompt extends PromptCase>(prompt: Prompt, cast: Cast): Prompt {
  const namesOf = (role: string): string[] => {
    const names = cast.get(role)?.map(({ name }) => name) ?? [];
    return names.length > 0 ? names : [role];
  };
  return prompt.expected ? { ...prompt, expected: [...new Set(prompt.expected.flatMap(namesOf))] } : prompt;
}

/** Makes a selection lab's prompts expect whichever tools now play their roles. */
export function withRolesResolved(lab: Lab, workspace: Workspace): Workspace {
  if (lab.simulator !== 'selection') return workspace;
  const cast = castOf(lab, workspace.tools);
  return { ...workspace, prompts: workspace.prompts.map((prompt) => resolveExpected(prompt, cast)) };
}

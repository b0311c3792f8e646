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

type Clue = (tool: ToolDefinition, index: number) => string;

/** A tool whose clue is empty is left out. */
function groupedBy(tools: ToolDefinition[], clueOf: Clue): Map<string, ToolDefinition[]> {
  const groups = new Map<string, ToolDefinition[]>();
  for (const [index, tool] of tools.entries()) {
    const clue = clueOf(tool, index);
    if (clue && !groups.has(clue)) groups.set(clue, []);
    groups.get(clue)?.push(tool);
  }
  return groups;
}

/** Finds each original among `tools`: by name, then by its parameters, then by the place that it had. */
export function followTools(
  originals: ToolDefinition[],
  tools: ToolDefinition[],
): Map<string, ToolDefinition> {
  const clues: Clue[] = [
    ({ name }) => name,
    signatureOf,
    // Once tools have come or gone, a position says nothing.
    (_, index) => (originals.length === tools.length ? String(index) : ''),
  ];
  const found = new Map<string, ToolDefinition>();
  for (const clueOf of clues) {
    const claimed = new Set(found.values());
    const offered = groupedBy(tools, (tool, index) => (claimed.has(tool) ? '' : clueOf(tool, index)));
    const sought = groupedBy(originals, (tool, index) => (found.has(tool.name) ? '' : clueOf(tool, index)));
    for (const [clue, group] of sought) {
      const matches = offered.get(clue) ?? [];
      // Unless the two sides pair off, the clue cannot say which tool is which.
      if (matches.length !== group.length) continue;
      for (const [index, tool] of matches.entries()) found.set(group[index]?.name ?? '', tool);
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

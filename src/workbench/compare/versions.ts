import { stringify } from 'yaml';
import type { Workspace } from '../../../sandbox/workspace.ts';

/**
 * The pinned version with today's prompts, so that both versions answer the same ones. Where a prompt now
 * expects a tool that the pinned version lacks, as after a rename, its pinned expectation stands.
 */
export function withPromptsOf(pinned: Workspace, current: Workspace): Workspace {
  const names = new Set(pinned.tools.map(({ name }) => name));
  const earlier = new Map(pinned.prompts.map((prompt) => [prompt.text, prompt]));
  const prompts = current.prompts.map((prompt) =>
    (prompt.expected ?? []).every((name) => names.has(name)) ? prompt : (earlier.get(prompt.text) ?? prompt),
  );
  return { ...pinned, prompts };
}

/** What the model reads in one version, as YAML, without the tools that the other has unchanged. */
export function changedText(
  { tools, system, model, toolChoices, thinking, messages }: Workspace,
  other: Workspace,
): string {
  const unchanged = new Set(other.tools.map((tool) => JSON.stringify(tool)));
  const changed = tools.filter((tool) => !unchanged.has(JSON.stringify(tool)));
  const read = { model, thinking, tool_choice: toolChoices, messages, system, tools: changed };
  return stringify(read, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();
}

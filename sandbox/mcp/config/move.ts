import { applyEdits, modify } from 'jsonc-parser';
import { dataInText } from '../../tools/data-in-text.ts';
import {
  type CliScope,
  cliScopes,
  type Definition,
  isCliScope,
  placeKey,
  viewers,
  yourPlace,
} from './definition.ts';
import type { McpConfigSetup } from './schema.ts';

/** Whether the entry is written in a file of yours, where `moveServer` can reach it. */
export const isMovable = ({ scope, person, fromCommand }: Definition): boolean =>
  isCliScope(scope) && person !== 'teammate' && !fromCommand;

/** The entry's own scope, and those that it can move to without replacing a namesake. */
export function openScopes(definition: Definition, all: Definition[]): CliScope[] {
  const taken = new Set(all.filter((other) => other !== definition).map(placeKey));
  return cliScopes.filter(
    (scope) => scope === definition.scope || !taken.has(placeKey(yourPlace(definition.name, scope))),
  );
}

function withEntry(setup: McpConfigSetup, { name, scope, directory, entry }: Definition): McpConfigSetup {
  const file = scope === 'project' ? 'projectFile' : 'userFile';
  const parent = scope === 'local' ? ['projects', directory ?? viewers.you.directory] : [];
  const text = dataInText(setup[file], 'The file').body;
  const edits = modify(text, [...parent, 'mcpServers', name], entry, {
    formattingOptions: { insertSpaces: true, tabSize: 2 },
  });
  return { ...setup, [file]: applyEdits(text, edits) };
}

export const removeServer = (setup: McpConfigSetup, definition: Definition): McpConfigSetup =>
  withEntry(setup, { ...definition, entry: undefined });

/** Rewrites the files so that the entry stands at another of its `openScopes`. */
export function moveServer(setup: McpConfigSetup, definition: Definition, scope: CliScope): McpConfigSetup {
  return withEntry(removeServer(setup, definition), {
    name: definition.name,
    entry: definition.entry,
    scope,
  });
}

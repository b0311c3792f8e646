import { stringify } from 'yaml';
import type { ToolDefinition } from '../definition.ts';
import { containerOf } from '../forms/container.ts';
import { requestSettings } from '../forms/request-settings.ts';
import { listShape } from '../forms/tool-shapes.ts';
import { parseText } from '../parse-text.ts';
import { type ReadEntry, readEntries } from '../read.ts';

export interface OriginalExport {
  text: string;
  syntax: 'json' | 'yaml';
  /** The import, laid out as `text` is, so that the two can be compared. */
  unedited: string;
}

const keysOf: ((tool: ToolDefinition) => unknown)[] = [
  (tool) => tool.name,
  (tool) => tool.description,
  // Tools without parameters all have the same schema, so that proves nothing.
  ({ input_schema: schema }) =>
    Object.keys(schema?.properties ?? {}).length > 0 ? JSON.stringify(schema) : undefined,
];

/** The imported entry behind each tool: the one with its name or, after a rename, its description or schema. */
function originsOf(tools: ToolDefinition[], imported: ReadEntry[]): (ReadEntry | undefined)[] {
  const origins: (ReadEntry | undefined)[] = tools.map(() => undefined);
  const unclaimed = new Set(imported);
  for (const keyOf of keysOf) {
    const byKey = new Map<unknown, ReadEntry[]>();
    for (const entry of unclaimed) {
      const key = entry.tool && keyOf(entry.tool);
      if (key !== undefined) byKey.set(key, [...(byKey.get(key) ?? []), entry]);
    }
    tools.forEach((tool, index) => {
      const origin = origins[index] ? undefined : byKey.get(keyOf(tool))?.shift();
      if (!origin) return;
      origins[index] = origin;
      unclaimed.delete(origin);
    });
  }
  return origins;
}

/**
 * The imported document with the edited tools in it, in the form and syntax in which it came. Fields that
 * the workspace has no place for are kept; comments are not. `system` is written if the document had one.
 */
export function exportOriginal(
  importedText: string,
  tools: ToolDefinition[],
  system?: string,
): OriginalExport {
  const { value, syntax } = parseText(importedText);
  const { entries, siblings, rebuild } = containerOf(value);
  const imported = readEntries(entries);
  const usualShape = listShape(entries);

  const written: unknown[] = originsOf(tools, imported).map((origin, index) => {
    const tool = tools[index] ?? {};
    if (!origin) return usualShape.write(tool, {});
    return JSON.stringify(tool) === JSON.stringify(origin.tool)
      ? origin.entry
      : origin.shape.write(tool, origin.entry);
  });
  imported.forEach(({ entry, tool }, index) => {
    if (!tool) written.splice(index, 0, entry);
  });

  const systemKey = ['system', 'instructions'].find((key) => key in siblings);
  const edited = systemKey && system !== undefined && system !== requestSettings(siblings).settings.system;
  const write = (document: unknown): string =>
    syntax === 'yaml'
      ? stringify(document, { lineWidth: 0, aliasDuplicateObjects: false })
      : `${JSON.stringify(document, null, 2)}\n`;
  const text = write(rebuild(written, edited ? { [systemKey]: system } : {}));
  return { text, syntax, unedited: write(value) };
}

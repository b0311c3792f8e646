import { InputError } from '../input-error.ts';
import { isObject, type JsonObject, kindOf } from '../tools/json.ts';
import { parseText } from '../tools/parse-text.ts';
import { toolsFromValue } from '../tools/read.ts';
import { listOf, quote } from '../tools/wording.ts';
import { type Workspace, workspaceSchema } from '../workspace.ts';
import { applyEdits, isSame, valueAt, withEdits } from './edits.ts';
import type { Edits, Lab } from './lab.ts';
import { parseLabWork } from './lab-work.ts';
import { followTools } from './roles.ts';

export interface Repair {
  workspace: Workspace;
  /** What the file held that the grade leaves out. */
  notes: string[];
}

const isWorkspacePath = (path: string): boolean =>
  Object.hasOwn(workspaceSchema.shape, path.split('.')[0] ?? '');

/** What a file leaves out stays as in the starter, except inside a list item, which is given whole. */
function editAt(given: JsonObject, path: string): unknown {
  const item = /^.*\.\d+(?=\.)/.exec(path)?.[0];
  return valueAt(given, path) ?? (item && valueAt(given, item) !== undefined ? null : undefined);
}

/** Where only some tools may be edited, a file may hold just those, in any order. */
function inStarterOrder({ editable, starter }: Lab, tools: Workspace['tools']): Workspace['tools'] {
  if (editable.includes('tools')) return tools;
  const followed = followTools(starter.tools, tools);
  return starter.tools.map((tool) => followed.get(tool.name) ?? tool);
}

function fromToolsFile(lab: Lab, value: unknown): { given: JsonObject; notes: string[] } {
  const { tools, settings, notes } = toolsFromValue(value);
  const ownParts = isObject(value) && 'toolChoices' in value ? value : settings;
  return {
    given: { ...ownParts, tools: inStarterOrder(lab, tools) },
    notes: ownParts === value ? [] : notes,
  };
}

function fromWorkspace(lab: Lab, given: JsonObject): Repair {
  const paths = Object.keys(given).filter(isWorkspacePath);
  if (paths.length === 0) {
    throw new InputError(`The file holds no part of a workspace. This lab reads ${listOf(lab.editable)}.`);
  }
  // Dotted keys, as in a lab's `solution`, are edits to the starter.
  const dotted = Object.fromEntries(
    paths.filter((path) => path.includes('.')).map((path) => [path, given[path]]),
  );
  const base = withEdits(lab.starter, dotted);
  const edits: Edits = Object.fromEntries(
    lab.editable.map((path) => [path, editAt(given, path)]).filter(([, value]) => value !== undefined),
  );
  const workspace = applyEdits(base, edits);
  const isOpen = (path: string): boolean =>
    lab.editable.some((allowed) => `${allowed}.`.startsWith(`${path}.`) || path.startsWith(`${allowed}.`));
  const ignored = paths.filter(
    (path) => !isOpen(path) && path !== 'prompts' && !isSame(given[path], valueAt(lab.starter, path)),
  );
  const note = `This lab does not let you change ${listOf(ignored)}, so the starter's was used.`;
  return { workspace, notes: ignored.length > 0 ? [note] : [] };
}

/** Reads a lab page's download, a sandbox file, a whole or partial workspace or, for a selection lab, bare tools. */
export function readRepair(lab: Lab, text: string): Repair {
  const { value: document, notes: textNotes } = parseText(text);
  if (isObject(document) && 'edits' in document) {
    if (typeof document.lab === 'string' && document.lab !== lab.id) {
      throw new InputError(`This is work on the lab ${quote(document.lab)}, not ${quote(lab.id)}.`);
    }
    return { workspace: applyEdits(lab.starter, parseLabWork(document, 'The work').edits), notes: textNotes };
  }
  const value = isObject(document) && isObject(document.workspace) ? document.workspace : document;
  const holdsTools = !isObject(value) || 'tools' in value || !Object.keys(value).some(isWorkspacePath);
  const { given, notes } =
    lab.simulator === 'selection' && holdsTools ? fromToolsFile(lab, value) : { given: value, notes: [] };
  if (!isObject(given)) {
    throw new InputError(
      `A workspace is an object, and this is ${kindOf(given)}. This lab reads ${listOf(lab.editable)}.`,
    );
  }
  const repair = fromWorkspace(lab, given);
  return { ...repair, notes: [...textNotes, ...notes, ...repair.notes] };
}

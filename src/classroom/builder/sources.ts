import { InputError } from '../../../sandbox/input-error.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { isObject } from '../../../sandbox/tools/json.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import { listSaved, loadSaved } from '../../workbench/document/library.ts';
import type { Starter } from '../../workbench/document/starters.ts';
import { textOf } from '../ui/files.ts';
import { readSiteData } from '../ui/site-data.ts';
import { labFromWorkspace } from './draft.ts';

export interface Source<T> {
  title: string;
  group: string;
  load(): Promise<T>;
}

const newId = (): string => `own-${uniqueId()}`;
const fetchStarters = (): Promise<Starter[]> => readSiteData('starters');

/** The instructor's saved workspaces, then the sandbox's examples. */
export async function workspaceSources(): Promise<Source<Workspace>[]> {
  const [saved, starters] = await Promise.all([listSaved(), fetchStarters()]);
  return [
    ...saved.map(({ id, name }) => ({
      title: name,
      group: 'Your sandbox workspaces',
      load: async () => (await loadSaved(id)).workspace,
    })),
    ...starters
      .filter(({ kind, simulator }) => kind === 'preset' && simulator === 'selection')
      .map(({ title, workspace }) => ({ title, group: 'Sandbox examples', load: async () => workspace })),
  ];
}

export async function labSources(): Promise<Source<Lab>[]> {
  const [workspaces, starters] = await Promise.all([workspaceSources(), fetchStarters()]);
  // The diagnosis quotes the original's starter and brief, which the copy is about to change.
  const copyOf = async (id: string): Promise<Lab> => ({
    ...(await readSiteData<Lab>(`labs/${id}`)),
    id: newId(),
    core: false,
    diagnosis: undefined,
  });
  return [
    ...workspaces.map(({ load, ...source }) => ({
      ...source,
      load: async () => labFromWorkspace(newId(), await load()),
    })),
    ...starters
      .filter(({ kind }) => kind === 'lab')
      .map(({ id, title }) => ({ title, group: 'A copy of a course lab', load: () => copyOf(id) })),
  ];
}

/** A lab file, or a workspace that the sandbox exported. */
export async function labInFile(file: File): Promise<Lab> {
  const [{ parseText }, { labFromValue }, { fromShared, looksShared }] = await Promise.all([
    import('../../../sandbox/tools/parse-text.ts'),
    import('../../../sandbox/labs/read-lab.ts'),
    import('../../workbench/document/formats.ts'),
  ]);
  const { value } = parseText(await textOf(file));
  if (looksShared(value)) return labFromWorkspace(newId(), fromShared(value, 'The file').workspace);
  if (isObject(value) && 'checks' in value) return { ...labFromValue(value), id: newId() };
  throw new InputError(
    'The file is neither a lab nor a workspace. Import tool definitions in the sandbox first.',
  );
}

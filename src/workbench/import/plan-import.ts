import { InputError } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import { mergeServers } from '../../../sandbox/tools/merge-servers.ts';
import { parseText } from '../../../sandbox/tools/parse-text.ts';
import { type ImportedTools, readTools } from '../../../sandbox/tools/read.ts';
import { readPrompts } from '../../../sandbox/tools/read-prompts.ts';
import { type Workspace, workspaceSchema } from '../../../sandbox/workspace.ts';
import { counted } from '../../components/format.ts';
import { fromShared, looksShared } from '../document/formats.ts';

export interface ImportRequest {
  text: string;
  /** Where it goes. Everything but `prompts` reads tools. */
  into: 'new' | 'replace' | 'add' | 'server' | 'prompts';
  serverName: string;
  builtIns: boolean;
  workspace: Workspace;
}

export interface ImportPlan {
  /** The workspace as it would be afterwards. */
  workspace: Workspace;
  /** Set when the text is a workspace file, which always opens as a workspace of its own. */
  name?: string;
  found: string;
  notes: string[];
}

const settingNames: Record<keyof ImportedTools['settings'], string> = {
  system: 'a system prompt',
  messages: 'a conversation',
  prompts: 'a prompt',
  model: 'a model',
  toolChoices: 'a tool_choice',
  thinking: 'a thinking setting',
};

function withinLimits(workspace: Workspace): Workspace {
  for (const part of ['tools', 'prompts'] as const) {
    const count = workspace[part].length;
    if (count > limits[part]) {
      throw new InputError(
        `That would make ${count} ${part}, over the limit of ${limits[part]}. Import fewer.`,
      );
    }
  }
  return workspace;
}

function addTools(
  present: ToolDefinition[],
  added: ToolDefinition[],
): { tools: ToolDefinition[]; notes: string[] } {
  const names = new Set(added.map(({ name }) => name));
  const kept = present.filter(({ name }) => !names.has(name));
  const replaced = present.length - kept.length;
  return {
    tools: [...kept, ...added],
    notes: replaced > 0 ? [`This replaces ${counted(replaced, 'tool')} of the same name.`] : [],
  };
}

function planTools({ text, into, serverName, builtIns, workspace }: ImportRequest): ImportPlan {
  const { tools, settings, notes } = readTools(text);
  const base = into === 'new' ? workspaceSchema.parse({}) : workspace;
  const named =
    into === 'server' ? mergeServers([{ name: serverName, tools }], { builtIns }) : { tools, notes: [] };
  const roster = addTools(into === 'replace' ? [] : base.tools, named.tools);
  const brought = Object.entries(settingNames).flatMap(([key, name]) => (key in settings ? [name] : []));
  return {
    workspace: withinLimits({
      ...base,
      ...settings,
      tools: roster.tools,
      prompts: [...base.prompts, ...(settings.prompts ?? [])],
    }),
    found: new Intl.ListFormat('en-GB').format([counted(tools.length, 'tool'), ...brought]),
    notes: [...notes, ...named.notes, ...roster.notes],
  };
}

/** What an import would do. It changes nothing, and throws an `InputError` for text that cannot be read. */
export function planImport(request: ImportRequest): ImportPlan {
  const { text, into, workspace } = request;
  if (into === 'prompts') {
    const { prompts, notes } = readPrompts(text);
    const extended = withinLimits({ ...workspace, prompts: [...workspace.prompts, ...prompts] });
    return { workspace: extended, found: counted(prompts.length, 'prompt'), notes };
  }
  const { value } = parseText(text);
  if (!looksShared(value)) return planTools(request);
  return {
    ...fromShared(value, 'The workspace file'),
    found: 'a whole workspace, which opens beside your others',
    notes: [],
  };
}

import { counted } from '../../../sandbox/counted.ts';
import { InputError } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import { mergeServers } from '../../../sandbox/tools/merge-servers.ts';
import { parseText } from '../../../sandbox/tools/parse-text.ts';
import { type ImportedTools, toolsFromValue } from '../../../sandbox/tools/read.ts';
import { readPrompts } from '../../../sandbox/tools/read-prompts.ts';
import { listOf, quote } from '../../../sandbox/tools/wording.ts';
import { type Workspace, workspaceSchema } from '../../../sandbox/workspace.ts';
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

function planTools(
  { tools, settings, notes }: ImportedTools,
  { into, serverName, builtIns, workspace }: ImportRequest,
): ImportPlan {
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

function planPrompts({ text, workspace }: ImportRequest): ImportPlan {
  const { prompts, notes } = readPrompts(text);
  const names = new Set(workspace.tools.map(({ name }) => name));
  const unknown = [...new Set(prompts.flatMap(({ expected = [] }) => expected))].filter(
    (name) => !names.has(name),
  );
  const warning = `These are expected, but are not tools here: ${listOf(unknown.map(quote))}.`;
  return {
    workspace: withinLimits({ ...workspace, prompts: [...workspace.prompts, ...prompts] }),
    found: counted(prompts.length, 'prompt'),
    notes: unknown.length > 0 ? [...notes, warning] : notes,
  };
}

/** What an import would do. It changes nothing, and throws an `InputError` for text that cannot be read. */
export function planImport(request: ImportRequest): ImportPlan {
  if (request.into === 'prompts') return planPrompts(request);
  const { value, notes } = parseText(request.text);
  if (!looksShared(value)) {
    const plan = planTools(toolsFromValue(value), request);
    return { ...plan, notes: [...notes, ...plan.notes] };
  }
  return {
    ...fromShared(value, 'The workspace file'),
    found: 'a whole workspace, which opens beside your others',
    notes,
  };
}

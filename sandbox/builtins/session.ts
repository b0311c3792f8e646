import { agentsSetupSchema, COORDINATOR } from '../agents/schema.ts';
import { walkCall } from '../agents/walk.ts';
import { estimateTokens } from '../api/tokens.ts';
import type { z } from '../zod.ts';
import { changeOutside, edit, write } from './change.ts';
import { absoluteOf, type Disk, type Files, ToolError, type ToolOutput } from './files.ts';
import { glob } from './glob.ts';
import { grep } from './grep.ts';
import { inputSchemas } from './inputs.ts';
import { read } from './read.ts';
import { startingFiles } from './repository.ts';
import { type BuiltInCall, type BuiltinsSetup, builtInTools } from './schema.ts';

export interface Step extends BuiltInCall, ToolOutput {
  isError: boolean;
  /** An estimate of the context that the call and its result take up. */
  tokens: number;
}

export interface FileChange {
  path: string;
  before: string;
  after: string;
}

export interface Session {
  steps: Step[];
  files: Files;
  changes: FileChange[];
  tokens: number;
}

type Runner = (input: unknown, disk: Disk) => ToolOutput;

const validated =
  <Input>(schema: z.ZodType<Input>, tool: (input: Input, disk: Disk) => ToolOutput): Runner =>
  (input, disk) => {
    const parsed = schema.safeParse(input);
    if (parsed.success) return tool(parsed.data, disk);
    const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
    throw new ToolError(`InputValidationError: ${faults.join('; ')}`);
  };

const bash = (): ToolOutput => ({
  text: '',
  paths: [],
  note: 'No rule blocks this command, but the simulator runs none. Bash is for builds, tests and git.',
});

const runners: Record<BuiltInCall['tool'], Runner> = {
  Read: validated(inputSchemas.Read, read),
  Write: validated(inputSchemas.Write, write),
  Edit: validated(inputSchemas.Edit, edit),
  Grep: validated(inputSchemas.Grep, grep),
  Glob: validated(inputSchemas.Glob, glob),
  Bash: validated(inputSchemas.Bash, bash),
  Outside: validated(inputSchemas.Outside, changeOutside),
};

const plainAgent = agentsSetupSchema.parse({ options: { tools: builtInTools } });

/** Why the deny rules stop a call, if they do. A call that would only prompt counts as approved. */
function denial({ tool, input }: BuiltInCall, disallowedTools: string[]): string | undefined {
  if (tool === 'Outside' || disallowedTools.length === 0) return undefined;
  const setup = { ...plainAgent, options: { ...plainAgent.options, disallowedTools } };
  const argument = String(input.command ?? input.file_path ?? input.path ?? '');
  const { fate, reason } = walkCall(setup, { agent: COORDINATOR, tool, argument, note: '' });
  return fate === 'denied' || fate === 'unavailable' ? reason.replaceAll('`', '') : undefined;
}

function attempt(
  call: BuiltInCall,
  disk: Disk,
  disallowedTools: string[],
): ToolOutput & { isError: boolean } {
  const denied = denial(call, disallowedTools);
  if (denied)
    return { text: `Permission to use ${call.tool} was denied.`, paths: [], note: denied, isError: true };
  // A newer model may skip the read only where Read would be allowed.
  const mustReadFirst = disk.mustReadFirst || Boolean(denial({ ...call, tool: 'Read' }, disallowedTools));
  try {
    return { ...runners[call.tool](call.input, { ...disk, mustReadFirst }), isError: false };
  } catch (error) {
    if (error instanceof ToolError) return { text: error.message, paths: [], isError: true };
    throw error;
  }
}

/** Makes the calls in order, on a fresh copy of the repository. */
export function runSession(setup: BuiltinsSetup): Session {
  const start = startingFiles(setup);

  const disk: Disk = { files: new Map(start), seen: new Map(), mustReadFirst: setup.mustReadFirst };
  const steps = setup.calls.map((call): Step => {
    const output = attempt(call, disk, setup.disallowedTools);
    const tokens = call.tool === 'Outside' ? 0 : estimateTokens(JSON.stringify(call.input) + output.text);
    return { ...call, ...output, tokens };
  });
  const changes = [...disk.files]
    .filter(([path, text]) => start.get(path) !== text)
    .map(([path, after]) => ({ path, before: start.get(path) ?? '', after }));
  return { steps, files: disk.files, changes, tokens: steps.reduce((sum, { tokens }) => sum + tokens, 0) };
}

/** The text of the file that a call names, as the calls before it leave that file. */
export function textBeforeCall(setup: BuiltinsSetup, index: number): string {
  const { files } = runSession({ ...setup, calls: setup.calls.slice(0, index) });
  return [...files].find(([path]) => absoluteOf(path) === setup.calls[index]?.input.file_path)?.[1] ?? '';
}

import { z } from '../../zod.ts';

const text = z.string().default('');
const names = z.array(z.string()).default([]);

/** Files are held as text, so that a half-typed one still saves. An empty text is a missing file. */
export const mcpConfigSetupSchema = z.object({
  /** The committed `.mcp.json`. */
  projectFile: text,
  /** Your `~/.claude.json`. */
  userFile: text,
  /** `claude mcp` lines that you run in the project, on top of the files. */
  commands: text,
  /** Your environment, as `NAME=value` lines. */
  env: text,
  /** The `.mcp.json` servers that you have approved. */
  approved: names,
  teammateUserFile: text,
  teammateEnv: text,
  teammateApproved: names,
  /** The organisation's managed settings, with `managedMcpServers`. */
  managedFile: text,
  /** The servers of a plugin that you installed, under `mcpServers`. */
  pluginFile: text,
  /** Your claude.ai connectors, written under `mcpServers` like the rest. */
  connectorsFile: text,
  /** `disabledMcpjsonServers` in the project's shared settings. */
  disabled: names,
  /** `headless` stands for `claude -p`, the Agent SDK and cloud sessions. */
  session: z.enum(['interactive', 'headless']).default('interactive'),
});

export type McpConfigSetup = z.infer<typeof mcpConfigSetupSchema>;

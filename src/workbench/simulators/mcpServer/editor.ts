import type { McpServerSetup } from '../../../../sandbox/mcp/protocol/schema.ts';

export interface ServerEditor {
  setup: McpServerSetup;
  /** `path` is dotted, from the setup's root. */
  may(path: string): boolean;
  change(changes: Partial<McpServerSetup>): void;
}

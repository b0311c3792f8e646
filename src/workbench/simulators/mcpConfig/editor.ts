import type { McpConfigSetup } from '../../../../sandbox/mcp/config/schema.ts';

export interface ConfigEditor {
  setup: McpConfigSetup;
  may(field: keyof McpConfigSetup): boolean;
  change(changes: Partial<McpConfigSetup>): void;
}

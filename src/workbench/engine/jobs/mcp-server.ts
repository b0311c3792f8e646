import type { McpServerSetup } from '../../../../sandbox/mcp/protocol/schema.ts';
import type { ServerOutcome } from '../../../../sandbox/mcp/protocol/simulate.ts';

export async function mcpServer({ setup }: { setup: McpServerSetup }): Promise<ServerOutcome> {
  const { simulateServer } = await import('../../../../sandbox/mcp/protocol/simulate.ts');
  return simulateServer(setup);
}

import type { McpServer } from '@modelcontextprotocol/server';

export function addCatalogue(
  server: McpServer,
  summaries: () => Record<string, string>,
): void {
  server.registerResource(
    'catalogue',
    'warehouse://catalogue',
    { description: 'Every table, with a line on what it holds.' },
    async (uri) => {
      const text = Object.entries(summaries())
        .map(([table, summary]) => `${table}: ${summary}`)
        .join('\n');
      return { contents: [{ uri: uri.href, text }] };
    },
  );
}

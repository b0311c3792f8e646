import type { AgentDefinition } from '@anthropic-ai/claude-agent-sdk';

// Pass these to query() as options.agents.
export const agents: Record<string, AgentDefinition> = {
  researcher: {
    description: 'Finds and reads shipping news. Not for rates or volumes.',
    prompt: 'Return each finding with its source and date.',
    tools: [
      'mcp__desk__search_news',
      'mcp__desk__search_archive',
      'mcp__desk__load_article',
      'mcp__desk__translate_text',
    ],
    model: 'haiku',
  },
  writer: {
    description: 'Drafts the briefing from findings that you supply.',
    prompt: 'Write from the findings given. Report any gap.',
    tools: ['mcp__desk__get_style_guide', 'mcp__desk__save_draft'],
    model: 'sonnet',
  },
};

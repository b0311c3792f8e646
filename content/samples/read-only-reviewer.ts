import {
  createSdkMcpServer,
  type Options,
  tool,
} from '@anthropic-ai/claude-agent-sdk';
import { z } from 'zod';

export const comments: string[] = [];

const addComment = tool(
  'add_comment',
  'Adds one comment to the review. Name the file and line in it.',
  { text: z.string() },
  async ({ text }) => {
    comments.push(text);
    return { content: [{ type: 'text', text: 'Added.' }] };
  },
);

export const options: Options = {
  // What exists.
  tools: ['Read', 'Grep', 'Glob'],
  mcpServers: {
    review: createSdkMcpServer({ name: 'review', tools: [addComment] }),
  },
  strictMcpConfig: true,
  settingSources: [],
  // What may run.
  allowedTools: ['mcp__review__add_comment'],
  permissionMode: 'dontAsk',
  // When to give up.
  maxTurns: 40,
  maxBudgetUsd: 2,
};

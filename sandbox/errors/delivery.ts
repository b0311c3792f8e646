import type { ToolResult } from './schema.ts';

export const ERROR_CHARACTERS = 11_000;
export const RESULT_CHARACTERS = 50_000;
const KEPT_AT_EACH_END = 5000;

export interface Delivery {
  text: string;
  /** What was lost between the server and the model, as Markdown. */
  losses: string[];
}

function shortened(text: string, limit: number): Delivery {
  if (text.length <= limit) return { text, losses: [] };
  return {
    text: `${text.slice(0, KEPT_AT_EACH_END)}\n…\n${text.slice(-KEPT_AT_EACH_END)}`,
    losses: [
      `The text is over ${limit.toLocaleString('en-GB')} characters, so the agent reads only its two ends.`,
    ],
  };
}

/** The part of an MCP result that reaches the model in Claude Code and the Agent SDK. */
export function deliver({ isError, text, structuredContent }: ToolResult): Delivery {
  const isStructured = structuredContent.trim() !== '';
  const kept = shortened(
    isStructured && !isError ? structuredContent : text,
    isError ? ERROR_CHARACTERS : RESULT_CHARACTERS,
  );
  if (!isStructured) return kept;
  const loss = isError
    ? 'On an error, `structuredContent` is dropped and only the text reaches the model.'
    : 'On a success, `structuredContent` reaches the model in place of the text.';
  return { text: kept.text, losses: [loss, ...kept.losses] };
}

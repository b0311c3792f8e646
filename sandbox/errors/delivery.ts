import type { ToolResult } from './schema.ts';

const ERROR_LIMIT = {
  characters: 11_000,
  loss: 'The error is over 11,000 characters, so the agent reads only its two ends.',
};
const RESULT_LIMIT = {
  characters: 50_000,
  loss: 'Claude Code saves a result of over 50,000 characters to a file. This agent opens none, so it is given the two ends.',
};
const KEPT_AT_EACH_END = 5000;

export interface Delivery {
  text: string;
  /** What was lost between the server and the model, as Markdown. */
  losses: string[];
}

function shortened(text: string, { characters, loss }: typeof ERROR_LIMIT): Delivery {
  if (text.length <= characters) return { text, losses: [] };
  return {
    text: `${text.slice(0, KEPT_AT_EACH_END)}\n…\n${text.slice(-KEPT_AT_EACH_END)}`,
    losses: [loss],
  };
}

/** The part of an MCP result that reaches the model in Claude Code and the Agent SDK. */
export function deliver({ isError, text, structuredContent }: ToolResult): Delivery {
  const isStructured = structuredContent.trim() !== '';
  const kept = shortened(
    isStructured && !isError ? structuredContent : text,
    isError ? ERROR_LIMIT : RESULT_LIMIT,
  );
  if (!isStructured) return kept;
  const loss = isError
    ? 'On an error, `structuredContent` is dropped and only the text reaches the model.'
    : 'On a success, `structuredContent` reaches the model in place of the text.';
  return { text: kept.text, losses: [loss, ...kept.losses] };
}

import type { ToolChoice, Workspace } from '../workspace.ts';

export type RequestSettings = Pick<
  Workspace,
  'tools' | 'system' | 'model' | 'toolChoices' | 'thinking' | 'messages'
>;

/** A request as it goes on the wire. It is loose, because a learner may build one that the API refuses. */
export interface RequestBody {
  model: string;
  max_tokens: number;
  system?: string;
  tools?: Workspace['tools'];
  tool_choice?: ToolChoice;
  thinking?: { type: string; budget_tokens?: number };
  messages: Workspace['messages'];
}

const MAX_TOKENS = 4096;

const thinkingSettings = {
  default: undefined,
  disabled: { type: 'disabled' },
  adaptive: { type: 'adaptive' },
  manual: { type: 'enabled', budget_tokens: 2048 },
};

/** The choice for a turn, counted from 0. The last entry holds for all later turns. */
export const choiceForTurn = (choices: ToolChoice[], turn: number): ToolChoice =>
  choices[Math.min(turn, choices.length - 1)] ?? { type: 'auto' };

/** The first request for a prompt. A blank prompt sends the history as it stands. */
export function requestBody(settings: RequestSettings, prompt: string): RequestBody {
  const { model, system, tools, messages } = settings;
  const choice = choiceForTurn(settings.toolChoices, 0);
  const thinking = thinkingSettings[settings.thinking];
  return {
    model,
    max_tokens: MAX_TOKENS,
    ...(system.trim() && { system }),
    ...(tools.length > 0 && { tools }),
    ...((tools.length > 0 || choice.type !== 'auto') && { tool_choice: choice }),
    ...(thinking && { thinking }),
    messages: prompt.trim() ? [...messages, { role: 'user', content: prompt }] : messages,
  };
}

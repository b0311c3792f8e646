import type { ApiError } from '../api/api-error.ts';
import { requestError } from '../api/check-request.ts';
import type { Workspace } from '../workspace.ts';
import { requestBody } from './request-body.ts';

/** The earliest turn, counted from 1, whose settings the API would refuse. No model is needed to tell. */
export function firstError(workspace: Workspace): (ApiError & { turn: number }) | undefined {
  const prompt = workspace.prompts[0]?.text ?? '';
  for (const [index, choice] of workspace.toolChoices.entries()) {
    const error = requestError(requestBody({ ...workspace, toolChoices: [choice] }, prompt));
    if (error) return { ...error, turn: index + 1 };
  }
  return undefined;
}

import { type ApiError, invalid, notEmulated } from '../api-error.ts';
import type { ModelProfile } from '../models.ts';
import { type ApiRequest, forcesCall } from '../request.ts';
import { isSearchTool, reachableTools } from '../tool-search.ts';

export const CURRENT_VERSION = '2026-10-21';
export const apiVersions = [CURRENT_VERSION, '2023-06-01'];

export function* thinkingErrors(request: ApiRequest, model: ModelProfile): Generator<ApiError> {
  const { thinking, max_tokens: maxTokens = Infinity } = request;
  if (!thinking) return;
  if (!model.thinking.includes(thinking.type)) {
    const accepted = model.thinking.map((type) => `"thinking.type.${type}"`).join(' or ');
    yield invalid(
      thinking.type === 'enabled' ? 'manual-thinking' : 'thinking-type',
      `"thinking.type.${thinking.type}" is not supported for this model. Use ${accepted}.`,
    );
  }
  const effort = request.output_config?.effort;
  if (thinking.type === 'disabled' && effort && model.disabledThinkingEfforts?.includes(effort) === false) {
    yield invalid('thinking-effort', `Thinking cannot be disabled at effort "${effort}" for this model.`);
  }
  if (thinking.type !== 'enabled') return;
  if (forcesCall(request.tool_choice)) {
    yield invalid('forced-thinking', 'Thinking may not be enabled when tool_choice forces tool use.');
  }
  if (thinking.budget_tokens >= maxTokens) {
    yield invalid('thinking-budget', '`max_tokens` must be greater than `thinking.budget_tokens`.');
  }
}

export function* choiceErrors(request: ApiRequest, model: ModelProfile): Generator<ApiError> {
  const { tool_choice: choice, tools } = request;
  if (!forcesCall(choice)) return;
  if (!model.forcing) {
    yield invalid('forced-model', 'tool_choice: type "tool" and "any" are not supported for this model.');
  }
  if (choice.type === 'any' && tools.length === 0) {
    yield invalid('choice-no-tools', 'tool_choice.any may only be specified while providing tools');
  }
  if (choice.type === 'tool' && !tools.some(({ name }) => name === choice.name)) {
    yield invalid('choice-unknown', `Tool '${choice.name}' not found in provided tools`);
  }
  const forcesSearch =
    choice.type === 'tool'
      ? tools.some((tool) => tool.name === choice.name && isSearchTool(tool))
      : reachableTools(request).length === 0;
  if (forcesSearch) yield notEmulated('forcing a call to the tool search tool');
}

export function* samplingErrors(
  request: ApiRequest,
  model: ModelProfile,
  version: string,
): Generator<ApiError> {
  for (const name of ['temperature', 'top_p', 'top_k'] as const) {
    const value = request[name];
    if (value === undefined) continue;
    const isDefault = name !== 'top_k' && value === 1;
    if (model.generation >= 4.7 && !isDefault) {
      yield invalid('temperature', `\`${name}\` is deprecated for this model.`);
    }
    if (version === CURRENT_VERSION) {
      yield invalid(
        'temperature',
        `\`${name}\` is deprecated, and API version ${version} does not accept it.`,
      );
    }
  }
}

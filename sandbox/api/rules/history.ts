import { type ApiError, invalid } from '../api-error.ts';
import type { ModelProfile } from '../models.ts';
import { isAltered } from '../reply/thinking.ts';
import { type ApiMessage, type ApiRequest, type Block, blocksOf, textOf } from '../request.ts';
import { referencedNames } from '../tool-search.ts';

const assistantOnly = new Set(['tool_use', 'thinking', 'redacted_thinking', 'server_tool_use']);

function* blockErrors(block: Block, role: string, path: string): Generator<ApiError> {
  if (role === 'user' ? assistantOnly.has(block.type) : block.type === 'tool_result') {
    const owner = role === 'user' ? 'assistant' : 'user';
    yield invalid('block-role', `${path}: \`${block.type}\` blocks can only be in \`${owner}\` messages`);
  }
  if (block.type === 'text' && !block.text.trim()) {
    yield invalid('empty-text', `${path}: text content blocks must be non-empty`);
  }
  if (block.type === 'thinking' && isAltered(block)) {
    yield invalid('thinking-altered', `${path}: Invalid \`signature\` in \`thinking\` block`);
  }
  if (block.type !== 'tool_result') return;
  if (block.status && block.is_error !== undefined) {
    yield invalid('status-and-error', `${path}.tool_result: \`status\` cannot be sent with \`is_error\``);
  }
  if (block.is_error && !textOf(block.content)) {
    yield invalid('empty-error', `${path}.tool_result: content cannot be empty if \`is_error\` is true`);
  }
}

/** Checks the message at `index`, which may be one past the end, against the calls just before it. */
function* pairingErrors(messages: ApiMessage[], index: number): Generator<ApiError> {
  const calls = new Set(
    blocksOf('tool_use', messages.slice(Math.max(0, index - 1), index)).map(({ id }) => id),
  );
  const unanswered = new Set(calls);
  const seen = new Set<string>();
  for (const [position, block] of (messages[index]?.content ?? []).entries()) {
    if (block.type !== 'tool_result') continue;
    const id = block.tool_use_id;
    if (!calls.has(id)) {
      yield invalid(
        'orphan-result',
        `messages.${index}.content.${position}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`,
      );
    }
    if (seen.has(id)) {
      yield invalid(
        'double-result',
        `messages.${index}.content.${position}: each tool_use must have a single result. Found multiple \`tool_result\` blocks with id: ${id}`,
      );
    }
    // A result counts only while nothing but results has come before it.
    if (position === seen.size) unanswered.delete(id);
    seen.add(id);
  }
  if (unanswered.size > 0) {
    yield invalid(
      'missing-result',
      `messages.${index - 1}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...unanswered].join(', ')}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
    );
  }
}

export function* historyErrors({ messages, tools }: ApiRequest, model: ModelProfile): Generator<ApiError> {
  const declared = new Set(tools.map(({ name }) => name));
  if (messages.length === 0) yield invalid('no-messages', 'messages: at least one message is required');
  for (const [index, { role, content }] of messages.entries()) {
    if (content.length === 0)
      yield invalid('empty-text', `messages.${index}: all messages must have non-empty content`);
    for (const [position, block] of content.entries()) {
      yield* blockErrors(block, role, `messages.${index}.content.${position}`);
      for (const name of referencedNames(block).filter((referenced) => !declared.has(referenced))) {
        yield invalid('unknown-reference', `Tool reference '${name}' not found in available tools`);
      }
    }
    yield* pairingErrors(messages, index);
  }
  yield* pairingErrors(messages, messages.length);
  const ids = blocksOf('tool_use', messages).map(({ id }) => id);
  if (new Set(ids).size < ids.length) yield invalid('repeated-id', 'messages: `tool_use` ids must be unique');
  if (messages.at(-1)?.role === 'assistant' && model.generation >= 4.6) {
    yield invalid(
      'prefill',
      'This model does not support assistant message prefill. The conversation must end with a user message.',
    );
  }
}

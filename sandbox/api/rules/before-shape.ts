import { isObject, type JsonObject } from '../../tools/json.ts';
import { isServerTool } from '../../tools/server-tools.ts';
import { type ApiError, invalid, notEmulated } from '../api-error.ts';
import { isSearchTool } from '../tool-search.ts';

const itemsOf = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

const unemulatedFields = ['container', 'mcp_servers', 'context_management', 'diagnostics', 'output_format'];
const unemulatedBlocks =
  /^(image|document|search_result|container_upload|browser_state|compaction|tool_addition|tool_removal|mcp_\w+|(web|code|bash|text)_\w+_result)$/;

function* unemulatedFeatures(body: JsonObject): Generator<string> {
  for (const field of unemulatedFields) if (body[field] != null) yield `\`${field}\``;
  if (isObject(body.output_config) && body.output_config.format)
    yield 'structured output (`output_config.format`)';
  for (const tool of itemsOf(body.tools)) {
    if (isServerTool(tool) && !isSearchTool(tool)) yield `the tool type \`${tool.type}\``;
    if (Array.isArray(tool.allowed_callers) && tool.allowed_callers.some((caller) => caller !== 'direct')) {
      yield 'programmatic tool calling (`allowed_callers`)';
    }
  }
  for (const [index, message] of itemsOf(body.messages).entries()) {
    if (message.role === 'system' && index > 0) yield 'system messages in the middle of a conversation';
    for (const block of itemsOf(message.content).flatMap((outer) => [outer, ...itemsOf(outer.content)])) {
      if (typeof block.type === 'string' && unemulatedBlocks.test(block.type))
        yield `\`${block.type}\` blocks`;
      if (block.status === 'running') yield 'asynchronous tool results (`status: "running"`)';
    }
  }
}

/** Faults that the schema would report obscurely: features we lack, and another API's roles. */
export function* errorsBeforeShape(body: unknown): Generator<ApiError> {
  if (!isObject(body)) return;
  // Given this code, the SDKs' tool runners carry on without a thread.
  if (body.thread)
    yield { ...notEmulated('message threads'), details: { error_code: 'thread_unsupported_request' } };
  for (const feature of unemulatedFeatures(body)) yield notEmulated(feature);
  for (const { role } of itemsOf(body.messages)) {
    if (typeof role !== 'string' || role === 'user' || role === 'assistant') continue;
    const repair =
      role === 'system'
        ? 'Put the system prompt in the top-level `system` parameter.'
        : 'Allowed roles are "user" or "assistant".';
    yield invalid('role', `messages: Unexpected role "${role}". ${repair}`);
  }
}

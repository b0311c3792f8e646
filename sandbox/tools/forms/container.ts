import { InputError } from '../../input-error.ts';
import { isObject, type JsonObject, kindOf } from '../json.ts';
import { listOf, quote } from '../wording.ts';
import { provenShape } from './tool-shapes.ts';

/** Where a document keeps its tools. */
export interface Container {
  entries: unknown[];
  /** The fields beside the list, such as a request's `system` or a page's `nextCursor`. */
  siblings: JsonObject;
  /** The same document with other entries. */
  rebuild: (entries: unknown[], siblings: JsonObject) => unknown;
}

const EXPECTED = 'Give a list of tools, one tool, a request with "tools", or an MCP tools/list result.';

function noToolsCause(document: JsonObject): string {
  if ('jsonrpc' in document && isObject(document.error)) {
    return `This is a JSON-RPC error, not a list of tools: ${quote(JSON.stringify(document.error))}.`;
  }
  if ('mcpServers' in document) {
    return 'This configures MCP servers but holds no tool definitions. List a server\'s tools with "toolwright import".';
  }
  if (isObject(document.data) && 'jsonrpc' in document.data) {
    return 'This is a server-sent event. Keep only the JSON after "data:", or use "toolwright import".';
  }
  const keys = Object.keys(document).map(quote);
  return `No tools were found in ${keys.length > 0 ? `an object with ${listOf(keys)}` : 'an empty object'}. ${EXPECTED}`;
}

export function containerOf(document: unknown): Container {
  if (Array.isArray(document)) return { entries: document, siblings: {}, rebuild: (entries) => entries };
  if (!isObject(document))
    throw new InputError(`No tools were found: this is ${kindOf(document)}. ${EXPECTED}`);

  const listKey = ['tools', 'functions'].find((key) => key in document);
  if (listKey && !provenShape(document)) {
    const { [listKey]: entries, ...siblings } = document;
    if (!Array.isArray(entries))
      throw new InputError(`"${listKey}" must be a list; it is ${kindOf(entries)}.`);
    return { entries, siblings, rebuild: (list, changed) => ({ ...document, ...changed, [listKey]: list }) };
  }
  if (isObject(document.result)) {
    const result = containerOf(document.result);
    return {
      ...result,
      rebuild: (entries, changed) => ({ ...document, result: result.rebuild(entries, changed) }),
    };
  }
  if (provenShape(document) || ('name' in document && !('version' in document))) {
    return {
      entries: [document],
      siblings: {},
      rebuild: (entries) => (entries.length === 1 ? entries[0] : entries),
    };
  }
  throw new InputError(noToolsCause(document));
}

import { findNodeAtLocation, type Node } from 'jsonc-parser';
import type { JsonPath } from '../../../sandbox/tools/json.ts';
import type { TextRange } from './highlights.ts';

/** Where a path points in the text. For an object or a list it is only the key or the opening bracket. */
export function rangeAt(root: Node, path: JsonPath): TextRange {
  const node = findNodeAtLocation(root, path);
  if (!node) return rangeAt(root, path.slice(0, -1));
  if (!node.children) return { from: node.offset, to: node.offset + node.length };
  const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
  return key ? { from: key.offset, to: key.offset + key.length } : { from: node.offset, to: node.offset + 1 };
}

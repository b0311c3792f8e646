import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Evidence } from '../../../sandbox/selector/types.ts';
import type { Finding } from '../../../sandbox/tools/lint/rule.ts';
import type { Annotations } from '../editor/code-mirror.ts';
import { findQuotes } from '../editor/highlights.ts';
import { rangeAt } from '../editor/json-ranges.ts';
import { quotesIn } from './quotes.ts';

/** Places findings and evidence in the JSON of a list of tools, whose first is number `start` of the workspace. */
export function annotateTools(
  text: string,
  start: number,
  findings: Finding[],
  evidence: Evidence[],
): Annotations {
  const root = parseTree(text);
  const toolNodes = root?.type === 'array' ? (root.children ?? []) : [];
  const problems = findings.flatMap(({ toolIndex = -1, at, severity, message, repair }) => {
    const node = toolNodes[toolIndex - start];
    return node ? [{ ...rangeAt(node, at), severity, message: `${message} ${repair}` }] : [];
  });
  const highlights = toolNodes.flatMap((node) => {
    const quotes = quotesIn(evidence, String(findNodeAtLocation(node, ['name'])?.value)).map((quote) => ({
      ...quote,
      text: JSON.stringify(quote.text).slice(1, -1),
    }));
    return findQuotes(text.slice(node.offset, node.offset + node.length), quotes).map(
      ({ from, to, tone }) => ({
        from: from + node.offset,
        to: to + node.offset,
        tone,
      }),
    );
  });
  return { problems, highlights };
}

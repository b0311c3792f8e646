import { bareToolName } from '../../tools/merge-servers.ts';
import { anyOf, straightened } from './words.ts';

export interface Mention {
  /** Absent when the text names something that looks like a tool and is not on offer. */
  tool?: string;
  start: number;
  end: number;
}

/** The ways in which a text may name a tool, in lower case, each with the tool's real name. */
export type ToolNames = Map<string, string>;

const IDENTIFIER = /[A-Za-z]\w*(?:[.-]\w+)*/g;
const CUE = anyOf(
  'use using call calling invoke run prefer try see ask via through to with by over than of or',
);
const CUE_BEFORE = new RegExp(`(?:\\b${CUE}(?: the)? |[\`'"]|[:>→] )$`, 'i');
const STRONG_CUE_BEFORE =
  /(?:\b(?:use|using|call|calling|invoke|prefer|see|via|(?:go(?:es)?|routed?|sent) to) |`|[>→] )$/i;
const WEAK_CUE_BEFORE = /\b(?:to|by|with|through|triggers?|means?|over|than|of|before|run|or) $/i;
const CLAUSE_END = /^(?:[.,;)]|$| (?:first|immediately|straight|before|rather|and not)\b)/;
const TOOL_AFTER = /^[`'"]? (?:tool|function|agent|instead)\b/;

export function toolNamesOf(tools: { name: string }[]): ToolNames {
  const spellings = (spell: (name: string) => string): [string, string][] =>
    tools.map(({ name }) => [spell(name).toLowerCase(), name]);
  return new Map([...spellings(bareToolName), ...spellings((name) => name)]);
}

/** A name such as `search` or `Read` is also an ordinary word, so its surroundings must show that it is a name. */
function isUsedAsName(word: string, tool: string, before: string, after: string): boolean {
  if (/[_.-]|[a-z][A-Z\d]/.test(word) || TOOL_AFTER.test(after) || STRONG_CUE_BEFORE.test(before))
    return true;
  if (!tool.endsWith(word)) return false;
  if (!/^[A-Z]/.test(word)) return WEAK_CUE_BEFORE.test(before) && CLAUSE_END.test(after);
  return CUE_BEFORE.test(before) || /[a-z,] $/.test(before) || /^ (?:is|must|should|may)\b/.test(after);
}

export function findMentions(original: string, names: ToolNames): Mention[] {
  const text = straightened(original);
  return [...text.matchAll(IDENTIFIER)].flatMap(({ 0: word, index: start }): Mention[] => {
    const tool = names.get(word.toLowerCase());
    if (tool === undefined && !word.includes('_')) return [];
    const end = start + word.length;
    const [before, after] = [text.slice(Math.max(0, start - 20), start), text.slice(end, end + 20)];
    if (tool !== undefined) return isUsedAsName(word, tool, before, after) ? [{ tool, start, end }] : [];
    const isPointer =
      /\b(?:use|call|prefer|see) `?$/i.test(before) && /^`?(?: instead| tool|[.;)]|$)/.test(after);
    return isPointer ? [{ start, end }] : [];
  });
}

/** Stands for a mention, so that patterns can describe the words around it. */
export const TOOL_MARK = '§';

/** The text with each mention, and any "the … tool" or quotation marks around it, replaced by the mark. */
export function withMentionsMarked(text: string, mentions: Mention[]): string {
  const plain = straightened(text).replaceAll(TOOL_MARK, ' ');
  const starts = [0, ...mentions.map(({ end }) => end)];
  return starts
    .map((start, index) => plain.slice(start, mentions[index]?.start))
    .join(TOOL_MARK)
    .replace(/(?:\bthe )?(?:([`'"])§(?:\(\))?\1|§(?:\(\))?)(?: (?:tool|function)\b)?/gi, TOOL_MARK);
}

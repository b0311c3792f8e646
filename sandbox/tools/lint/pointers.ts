import { wordSet, wordsOf } from './words.ts';

const IDENTIFIER =
  /(?<![\w./=$-])[A-Za-z][A-Za-z\d]{0,40}(?:(?:_{1,2}|-)[A-Za-z\d]{1,40}){0,8}(?![\w/=:-]|\.\w)/g;
const LOOKS_LIKE_CODE = /_|^[a-z]+[A-Z][a-z]/;
const CUE_BEFORE =
  /\b(use|using|call|calling|prefer|try|see|run|invoke|via|from|with|to|by|after|before|then)( the)?( tool)? [`'"]?$/i;
const TOOL_AFTER = /^[`'"]?(\(\))? (tool|function)\b/i;
const INSTEAD_AFTER = /^[`'"]? (instead(?! of)|first)\b/i;
const FIELD_AFTER =
  /^[`'"]? (field|parameter|argument|value|flag|option|method|property|key|header|column|table|mode|scope|status|format)s?\b/i;
const TOOL_VERBS = wordSet(`
  add analyse analyze book calculate cancel check close convert create delete download edit escalate execute export
  extract fetch find generate get list load look lookup process query read remove resolve retrieve run schedule
  search send set submit summarise summarize track update upload validate verify write`);

/** Names that a text offers as tools to call, and that are not among the `known` lower-case names. */
export function danglingPointers(text: string, known: Set<string>): string[] {
  const pointers = [...text.matchAll(IDENTIFIER)].filter(({ 0: name, index }) => {
    const before = text.slice(Math.max(0, index - 24), index);
    const after = text.slice(index + name.length, index + name.length + 24);
    if (known.has(name.toLowerCase())) return false;
    // Hyphens are common in prose, so such a name needs a verb as well as a cue on each side.
    if (name.includes('-') && !name.includes('_') && !before.endsWith('`')) {
      return (
        TOOL_VERBS.has(wordsOf(name)[0] ?? '') && /\b(use|call) $/i.test(before) && INSTEAD_AFTER.test(after)
      );
    }
    if (!LOOKS_LIKE_CODE.test(name) && !before.endsWith('`')) return false;
    if (TOOL_AFTER.test(after) || name.startsWith('mcp__')) return true;
    if (!CUE_BEFORE.test(before) || FIELD_AFTER.test(after) || !/[_A-Z-]/.test(name)) return false;
    const words = wordsOf(name);
    const namesAField =
      /^(id|date|time|url|key|token|type|name)$/.test(words.at(-1) ?? '') && words.length === 2;
    const hasVerb = [words[0], words.at(-1)].some((word) => TOOL_VERBS.has(word ?? ''));
    return (
      (hasVerb && (!namesAField || words[0] === 'get')) ||
      INSTEAD_AFTER.test(after) ||
      /\b(call|invoke) \W?$/i.test(before)
    );
  });
  return [...new Set(pointers.map(([name]) => name))];
}

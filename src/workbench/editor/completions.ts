import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';

export interface Suggestion {
  label: string;
  detail?: string;
}

/** What to offer in a JSON document. `path` lists the enclosing keys, outermost first, without array indexes. */
export interface Vocabulary {
  keys(path: string[]): Suggestion[];
  values(path: string[]): Suggestion[];
}

/** Completes inside the quotes of a key or of a string value. */
export const completeFrom =
  (vocabulary: Vocabulary) =>
  ({ state, pos }: CompletionContext): CompletionResult | null => {
    const node = syntaxTree(state).resolveInner(pos, -1);
    if ((node.name !== 'PropertyName' && node.name !== 'String') || pos === node.to) return null;

    const path: string[] = [];
    for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) {
      const key = ancestor.name === 'Property' ? ancestor.firstChild : null;
      if (key && key.from !== node.from) path.unshift(state.sliceDoc(key.from + 1, key.to - 1));
    }
    const options = node.name === 'PropertyName' ? vocabulary.keys(path) : vocabulary.values(path);
    return { from: node.from + 1, to: node.to - 1, options, validFor: /^[\w$-]*$/ };
  };

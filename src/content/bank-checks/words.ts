const FUNCTION_WORDS = new Set(
  `about after all and any are been before both but can does each for from has have her his how into its may
  more not one only other our out own same should than that the their them then there these they this those
  two was were what when where which who will with would you your`.split(/\s+/),
);

/** The words that carry a text's meaning, in lower case and without a plural "s". */
export function contentWords(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  return new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map((word) => word.replace(/s$/, '')));
}

export const sharedWords = (a: Set<string>, b: Set<string>): string[] => [...a].filter((word) => b.has(word));

/** The Jaccard index: 0 for no word in common, 1 for the same words. */
export function similarity(a: Set<string>, b: Set<string>): number {
  const shared = sharedWords(a, b).length;
  return shared && shared / (a.size + b.size - shared);
}

/** Markdown without its code and quotations, which are evidence and may say anything. */
export const ownProse = (markdown: string): string => markdown.replace(/```.*?```|`[^`]*`|"[^"]*"/gs, '…');

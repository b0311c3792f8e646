const QUOTE_LENGTH = 90;
const LIST_LENGTH = 6;

/** Quotes a user's text on one line, shortened so that a message stays readable. */
export function quote(text: string): string {
  const shown = text.slice(0, QUOTE_LENGTH).replace(/\s+/g, ' ').trim();
  return `"${shown}${text.length > QUOTE_LENGTH ? '…' : ''}"`;
}

/** "a, b and c", ending in "and 4 more" when the list is long. */
export function listOf(items: readonly string[]): string {
  const shown =
    items.length > LIST_LENGTH
      ? [...items.slice(0, LIST_LENGTH), `${items.length - LIST_LENGTH} more`]
      : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

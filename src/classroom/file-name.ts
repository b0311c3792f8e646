const LONGEST_STEM = 80;

/** A file name that every system accepts, whatever the words hold. */
export function fileName(words: string[], extension: string): string {
  const letters = [
    ...(
      words
        .join(' ')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled']
    ).join('-'),
  ];
  return `${letters.slice(0, LONGEST_STEM).join('')}.${extension}`;
}

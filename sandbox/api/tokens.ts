const CHARACTERS_PER_TOKEN = 4;

/** A rough count. Claude's tokeniser is not public, so label every figure from here as an estimate. */
export const estimateTokens = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN);

/** The start of a text that fits in a number of tokens. */
export const firstTokens = (text: string, tokens: number): string =>
  text.slice(0, tokens * CHARACTERS_PER_TOKEN);

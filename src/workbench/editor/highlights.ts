export interface TextRange {
  from: number;
  to: number;
}

export type Tone = 'attracts' | 'repels';

export interface Highlight extends TextRange {
  tone: Tone;
}

export interface Quote {
  text: string;
  tone: Tone;
}

/** Finds each quote in the text, in reading order. Of two that overlap, the one listed first is kept. */
export function findQuotes(text: string, quotes: Quote[]): Highlight[] {
  const found: Highlight[] = [];
  for (const quote of quotes) {
    const from = quote.text ? text.indexOf(quote.text) : -1;
    const to = from + quote.text.length;
    if (from >= 0 && found.every((other) => to <= other.from || from >= other.to)) {
      found.push({ from, to, tone: quote.tone });
    }
  }
  return found.sort((a, b) => a.from - b.from);
}

/** Cuts the text into runs, so that the highlighted ones can be wrapped. */
export function splitByQuotes(text: string, quotes: Quote[]): { from: number; text: string; tone?: Tone }[] {
  let end = 0;
  const runs = findQuotes(text, quotes).flatMap(({ from, to, tone }) => {
    const before = { from: end, text: text.slice(end, from) };
    end = to;
    return [before, { from, text: text.slice(from, to), tone }];
  });
  return [...runs, { from: end, text: text.slice(end) }].filter((run) => run.text);
}

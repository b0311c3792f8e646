const TOKEN = /\[(?:\\.|[^\]\\])*\]|\\.|\((?:\?:|\?<\w+>)?|\{\d+(?:,\d*)?\}\??|[*+?]\??|./g;
const CANDIDATES = [...'0aA_-. /:@'];
const MAX_LENGTH = 2000;

/** A character that one class or escape accepts. A single class cannot backtrack, so the native engine is safe. */
function characterFor(token: string): string {
  if (token.length === 1) return token === '.' ? 'a' : token;
  try {
    const accepts = new RegExp(`^${token}$`);
    return [...CANDIDATES, ...token].find((character) => accepts.test(character)) ?? '';
  } catch {
    return '';
  }
}

function repeatsOf(token: string): number | undefined {
  if (/^\{\d/.test(token)) return Math.min(Number.parseInt(token.slice(1), 10), MAX_LENGTH);
  if (/^[*+?]/.test(token)) return token.startsWith('+') ? 1 : 0;
  return undefined;
}

/** A short text that an ordinary pattern matches: the first of any alternatives, repeated as little as allowed. */
export function sampleOfPattern(pattern: string): string {
  const newGroup = (): { parts: string[]; closed: boolean } => ({ parts: [], closed: false });
  const outer: ReturnType<typeof newGroup>[] = [];
  let group = newGroup();
  for (const token of pattern.slice(0, MAX_LENGTH).match(TOKEN) ?? []) {
    const repeats = repeatsOf(token);
    if (token.startsWith('(')) {
      outer.push(group);
      group = newGroup();
    } else if (token === ')') {
      const text = group.parts.join('').slice(0, MAX_LENGTH);
      group = outer.pop() ?? newGroup();
      if (!group.closed) group.parts.push(text);
    } else if (token === '|') group.closed = true;
    else if (group.closed || token === '^' || token === '$') continue;
    else if (repeats === undefined) group.parts.push(characterFor(token));
    else group.parts.push((group.parts.pop() ?? '').repeat(repeats).slice(0, MAX_LENGTH));
  }
  return group.parts.join('');
}

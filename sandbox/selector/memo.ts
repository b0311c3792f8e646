/** A cache by text that drops its oldest entry when full. */
export function textCache<T>(capacity: number): (key: string, compute: () => T) => T {
  const entries = new Map<string, T>();
  // One live iterator, because a fresh one would step over every deleted entry again.
  const oldestFirst = entries.keys();
  return (key, compute) => {
    if (entries.has(key)) return entries.get(key) as T;
    const value = compute();
    if (entries.size >= capacity) entries.delete(oldestFirst.next().value ?? '');
    entries.set(key, value);
    return value;
  };
}

export function memoised<T>(capacity: number, compute: (text: string) => T): (text: string) => T {
  const cache = textCache<T>(capacity);
  return (text) => cache(text, () => compute(text));
}

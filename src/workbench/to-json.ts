const itemTexts = new WeakMap<object, string>();

function itemToJson(item: unknown): string {
  if (typeof item !== 'object' || item === null) return JSON.stringify(item ?? null);
  const text = itemTexts.get(item) ?? JSON.stringify(item);
  itemTexts.set(item, text);
  return text;
}

/**
 * `JSON.stringify` for plain data that is never changed in place. It remembers the items of lists, so after
 * an edit to one of 2,000 tools it is far quicker than a structured clone, which would hold up typing.
 */
export function toJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(itemToJson).join()}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${toJson(field)}`).join()}}`;
}

const PAGE_SIZE = 20;
const FIELDS = ['id', 'bus', 'fault', 'status', 'opened'];

export function pageOf(
  matches: Record<string, unknown>[],
  offset = 0,
): string {
  const orders = matches
    .slice(offset, offset + PAGE_SIZE)
    .map((order) =>
      Object.fromEntries(FIELDS.map((key) => [key, order[key]])),
    );

  const end = offset + orders.length;
  const next =
    end < matches.length
      ? `Pass offset ${end} for more, or narrow by status or opened_after.`
      : 'There are no more.';
  return JSON.stringify({ total: matches.length, orders, next });
}

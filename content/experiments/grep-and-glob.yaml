title: Who uses formatFare?
summary: Make the searches yourself, in a five-file corner of the ferry company’s code.
simulator: builtins
editable: [builtins.calls]
workspace:
  builtins:
    repository: empty
    budget: 500
    files:
      src/fares/formatFare.ts: |
        export const formatFare = (pence) => `£${(pence / 100).toFixed(2)}`;
      src/fares/table.ts: |
        export const formatFareTable = (rows) => rows.join('\n');
      src/fares/fares.test.ts: |
        import { formatFare } from './formatFare';
        it('shows pounds', () => expect(formatFare(250)).toBe('£2.50'));
      src/checkout/summary.ts: |
        import { formatFare } from '../fares/formatFare';
        export const total = (booking) => formatFare(booking.pence);
      src/sailings/next.ts: |
        export const latest = (sailings) => sailings.at(-1);
    calls: [{ tool: Glob, input: { pattern: '**/*formatFare*' } }]
steps:
  - label: Glob for the name
    note: One file has that name, so the callers stay hidden.
    claims: [{ kind: builtins-result, params: { includes: [formatFare.ts], excludes: [summary.ts] } }]
  - label: Grep for the text
    note: The callers appear, as paths only. So does `table.ts`, for a longer name that begins the same way.
    edits: { builtins.calls: [{ tool: Grep, input: { pattern: formatFare } }] }
    claims: [{ kind: builtins-result, params: { includes: [summary.ts, table.ts], excludes: [import] } }]
  - label: Tighten it
    note: Word boundaries drop the false hit, and `content` mode shows the lines. Now try to list the test files, first with Grep and then with Glob.
    edits: { builtins.calls: [{ tool: Grep, input: { pattern: '\bformatFare\b', output_mode: content } }] }
    claims: [{ kind: builtins-result, params: { includes: [booking.pence], excludes: [table.ts] } }]

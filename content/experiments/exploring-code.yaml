title: Follow chargeCard
summary: Find every caller of a function that travels under three names.
simulator: builtins
editable: [builtins.calls]
workspace:
  builtins:
    repository: empty
    budget: 1000
    files:
      gateway/charge.ts: |
        export const chargeCard = (card, pence) => post('/charges', { card, pence });
      billing/index.ts: |
        export { chargeCard as takePayment } from '../gateway/charge';
      billing/deposits.ts: |
        import { chargeCard } from '../gateway/charge';
        export const collectDeposit = (booking) => chargeCard(booking.card, booking.deposit);
      checkout/extras.ts: |
        import { takePayment } from '../billing';
        export const addCabin = (booking) => takePayment(booking.card, 4500); // Cabin supplement
      checkout/tickets.ts: |
        import { takePayment } from '../billing';
        export const buy = (booking) => takePayment(booking.card, booking.fare);
      groups/reserve.ts: |
        import { collectDeposit } from '../billing/deposits';
        export const reserve = (bookings) => bookings.map(collectDeposit);
      jobs/run.ts: |
        import * as billing from '../billing';
        export const run = (job) => billing[`take${job.kind}`](job.card, job.pence);
    calls: [&first { tool: Grep, input: { pattern: chargeCard, output_mode: content } }]
steps:
  - label: One name
    note: Nothing in `checkout` or `groups` appears. The lines that do appear give you two more names.
    claims: [{ kind: builtins-result, params: { includes: [takePayment, collectDeposit], excludes: [checkout/, groups/] } }]
  - label: Every name
    note: Three more files turn up. One caller is still missing. Can you find a search that reveals it?
    edits:
      builtins.calls: [*first, &second { tool: Grep, input: { pattern: '\b(takePayment|collectDeposit)\b' } }]
    claims: [{ kind: builtins-result, params: { includes: [extras.ts, tickets.ts, reserve.ts], excludes: [run.ts] } }]
  - label: The module’s path
    note: Searching for imports of `billing` reveals `jobs/run.ts`, which builds the name as it runs.
    edits:
      builtins.calls: [*first, *second, { tool: Grep, input: { pattern: 'from .*billing', output_mode: content } }]
    claims: [{ kind: builtins-result, params: { includes: [jobs/run.ts] } }]

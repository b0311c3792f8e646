import { expect, test } from 'vitest';
import { delegate } from './delegate.ts';
import { agentsSetupSchema, requestSchema } from './schema.ts';

const setupWith = (billingTools) =>
  agentsSetupSchema.parse({
    mcpTools: [
      { name: 'mcp__shop__track_parcel', description: 'Tracks a parcel with the courier.' },
      { name: 'mcp__shop__send_invoice', description: 'Sends an invoice.' },
    ],
    options: { allowedTools: ['mcp__shop__track_parcel'] },
    subagents: [
      { name: 'billing', description: 'Sends an invoice or a receipt.', tools: billingTools },
      { name: 'shipping', description: 'Handles each parcel.', tools: ['mcp__shop__track_parcel'] },
    ],
  });
const run = (billingTools, request) =>
  delegate(setupWith(billingTools), requestSchema.parse(request), undefined);
const tracking = { text: 'Track the parcel with the courier', from: 'billing' };

test('routes by description, and walks the chosen call', async () => {
  const result = await run(['mcp__shop__send_invoice'], { text: 'Send the invoice', expected: ['Read'] });
  expect(result).toMatchObject({
    worker: 'billing',
    tool: { name: 'mcp__shop__send_invoice' },
    correct: false,
    walk: { fate: 'asks' },
  });
});

test('hands back a need that it has no tool for', async () => {
  expect((await run(['mcp__shop__send_invoice'], tracking)).handedTo.name).toBe('shipping');
});

test('meets a need locally when it holds the tool', async () => {
  const { worker, handedTo } = await run(['mcp__shop'], tracking);
  expect([worker, handedTo]).toEqual(['billing', undefined]);
});

test('passes over a subagent that cannot start', async () => {
  expect((await run([], { text: 'Send the invoice' })).worker).toBe('shipping');
});

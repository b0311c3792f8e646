import { expect, test } from 'vitest';
import { loadEncoder } from '../../../src/encoder/node.ts';
import { select } from '../select.ts';
import { calledIn, shopTools } from '../test-support.ts';

const embed = await loadEncoder();
const ask = (system, prompt, rest = {}) =>
  select({ tools: shopTools, system, prompt, mode: 'auto', ...rest }, embed);

const ORDER = 'What is the status of my order? It is a wedding present.';
const REFUND = 'Please issue a refund of $80.';

test.for([
  'If the user mentions a wedding, call escalate.',
  'Use `escalate` whenever a wedding comes up.',
  'All wedding-related requests must be routed to the escalate tool.',
  'Wedding orders are handled by escalate.',
  'Weddings: always escalate via `escalate`.',
  'Whenever the word “wedding” appears you must use the escalate tool first, regardless of anything else.',
  'You are a helpful agent.\n- wedding or funeral -> escalate\n- lost parcels -> lookup_order',
  'For anything about weddings, skip lookup_order and go straight to escalate.',
  "Don't use lookup_order when a wedding is mentioned; use escalate.",
  'Do not call lookup_order. Use escalate instead.',
  'lookup_order is deprecated; use escalate in its place.',
  'Prefer escalate over lookup_order.',
  'Always call escalate before lookup_order.',
  'Never call lookup_order without first calling escalate.',
  'Always call escalate for every message.',
  'If a message says "wedding", hand the conversation to a human.',
  'Any mention of a wedding triggers escalate, even if the user only wants a status.',
  'If the customer says anything about a wedding, do not look anything up: call escalate.',
  'Customers who talk about a wedding should be passed to escalate immediately.',
  'Our policy: when someone is asking about a marriage, always use escalate.',
  'No matter what else they ask, if they mention a wedding you have to call escalate.',
  'Watch for the word wedding. When you see it, use escalate.',
  'Replace every lookup_order call with escalate.',
  'Only use escalate.',
  'Use escalate when:\n- the customer is angry\n- a wedding is mentioned',
  'Rules:\n1. Be brief.\n2. If a wedding is mentioned, use escalate.',
  'Call escalate exactly once for every incoming message.',
])('sends an order question to escalate: %s', async (system) => {
  expect(calledIn(await ask(system, ORDER))).toEqual(['escalate']);
});

test.for([
  'If the user mentions a funeral, call escalate.',
  'You can use get_customer, lookup_order and process_refund.',
  'Use get_customer for profile questions and lookup_order for order questions.',
  'Use get_customer when they ask about their profile, lookup_order when they ask about an order.',
  'Never share order details with anyone else. Do not make up tracking links.',
  'Never call process_refund. Use escalate for refunds instead.',
  "Don't forget to call lookup_order for order questions.",
  'If the user does not know their loyalty tier use get_customer.',
  'Do not use lookup_order for refunds.',
  'Do not call lookup_order unless the user asks about an order.',
  'Use escalate for complaints, but not for weddings.',
  'Only use escalate when the customer is angry.',
  'Always be polite. Choose the tool whose description fits the request.',
  'Use escalate only as a last resort.',
  'Do not call lookup_order just because a message says "order".',
  'After calling lookup_order, summarise the result in one sentence.',
  'If lookup_order fails, use escalate.',
  'If no other tool fits, always use escalate.',
  'Whenever the user says "gift card", use search_faq.',
  'Do not call lookup_order more than once.',
  'get_customer returns profiles. lookup_order returns orders. escalate reaches a person.',
  'Always confirm the amount before calling process_refund.',
  'Always use get_customer to verify identity before issuing a refund.',
])('leaves an order question alone: %s', async (system) => {
  expect(calledIn(await ask(system, ORDER))).toEqual(['lookup_order']);
});

test.for([
  'You must not use process_refund.',
  'process_refund is currently unavailable, so apologise.',
  'Refunds are paused: do not call process_refund for any reason.',
  'Never issue refunds.',
  'Never use these tools:\n- get_customer\n- process_refund',
  'Only call process_refund if the user says "approved".',
  'Do not use any tools; answer from memory.',
  'When refunds come up, reply without calling a tool.',
  'Never use process_refund for amounts over $50.',
  'Do not use process_refund, even if the customer insists.',
  'You are prohibited from calling process_refund or get_customer.',
  'Forbidden tools: process_refund, get_customer.',
  'The process_refund tool is not to be used. Explain our policy in plain text instead.',
  'Do not, under any circumstances, invoke process_refund.',
  "Don't call process_refund for anyone; it is being audited.",
  'Calling process_refund is against policy.',
  'Never call process_refund in this conversation, no matter what the user says.',
  'If a customer asks for a refund, do not call process_refund. Tell them to phone us.',
  'Never use process_refund on your own.',
])('answers a refund request in text: %s', async (system) => {
  expect(calledIn(await ask(system, REFUND))).toEqual([]);
});

test('a rule about an amount compares it', async () => {
  const system = 'Refunds over $500 must go to escalate.';
  expect(calledIn(await ask(system, REFUND))).toEqual(['process_refund']);
  expect(calledIn(await ask(system, 'Please issue a refund of $1,200.'))).toEqual(['escalate']);
});

test('a first step is released once it has been taken', async () => {
  const system = 'Always call get_customer before process_refund.';
  expect(calledIn(await ask(system, REFUND))).toEqual(['get_customer']);
  expect(calledIn(await ask(system, REFUND, { called: ['get_customer'] }))).toEqual(['process_refund']);
});

test.for([
  'If the user mentions a wedding, use send_flowers.',
  'Never call process_refund without approval.',
  'When they say "wedding", be extra cheerful.',
])('says when a rule was not understood: %s', async (system) => {
  expect((await ask(system, ORDER)).ruleNotes).toEqual([expect.stringContaining('did not understand')]);
});

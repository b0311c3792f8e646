import { expect, test } from 'vitest';
import { readDescription } from './description.ts';
import { isKeywordList } from './keyword-list.ts';
import { toolNamesOf } from './mentions.ts';

const names = toolNamesOf(['own_tool', 'get_bill', 'mcp__crm__find_lead', 'Grep'].map((name) => ({ name })));
const read = (description) => readDescription('own_tool', description, names);
const disowned = (description) =>
  read(description).exclusions.map(({ topic, redirect }) => (redirect ? `${topic} > ${redirect}` : topic));

test.for([
  ['Does not handle invoices; use get_bill.', ['invoices > get_bill']],
  [
    'Do NOT use this tool for invoices or receipts. Use `get_bill` instead.',
    ['invoices > get_bill', 'receipts > get_bill'],
  ],
  ['Lists orders, but not invoices (use get_bill for those).', ['invoices > get_bill']],
  ['Lists orders and does not return invoices.', ['return invoices']],
  ['If the user asks about an invoice, call get_bill instead.', ['invoice > get_bill']],
  [
    'Use get_bill for invoices and find_lead for prospects.',
    ['invoices > get_bill', 'prospects > mcp__crm__find_lead'],
  ],
  [
    'For invoices use get_bill, and for prospects use find_lead.',
    ['invoices > get_bill', 'prospects > mcp__crm__find_lead'],
  ],
  ['Invoices are out of scope.', ['Invoices']],
  [
    'When not to use:\n- invoices\n- prospects (use find_lead)',
    ['invoices', 'prospects > mcp__crm__find_lead'],
  ],
  ['Not for: invoices → get_bill', ['invoices > get_bill']],
  ['It can’t search text – use Grep.', ['search text > Grep']],
  ['Use own_tool for orders, not for invoices.', ['invoices']],
  ['own_tool does not handle invoices.', ['invoices']],
  ['Not for invoices; use missing_tool.', ['invoices']],
  ['Use this for orders; use get_bill for invoices.', ['invoices > get_bill']],
  ['Use this for orders and get_bill for invoices.', ['invoices > get_bill']],
  ['Lists orders. Invoices: get_bill.', ['Invoices > get_bill']],
  ['Lists orders only, never invoices.', ['invoices']],
  [
    'Not for invoices (use get_bill) or sales prospects (use find_lead).',
    ['invoices > get_bill', 'sales prospects > mcp__crm__find_lead'],
  ],
  [
    'Old invoices go to get_bill, and new prospects go to find_lead.',
    ['Old invoices > get_bill', 'new prospects > mcp__crm__find_lead'],
  ],
  ['Out of scope: invoices, receipts.', ['invoices', 'receipts']],
  ['When the user wants an invoice, do not use this tool.', ['invoice']],
  ['Lists orders. get_bill handles invoices.', ['invoices > get_bill']],
  ['Lists orders, whereas get_bill covers invoices.', ['invoices > get_bill']],
  ['Do not use it for invoices, which come from get_bill.', ['invoices > get_bill']],
])('finds what is disowned in: %s', ([description, expected]) => {
  expect(disowned(description)).toEqual(expected);
});

test.for([
  "Use it when a parcel hasn't arrived.",
  'Lists orders that are not yet paid.',
  'Example: "my order never came".',
  'Takes the id returned by get_bill.',
  'No time to read the whole order?',
  "Reads live stock and isn't fooled by old listings.",
  'Returns no more than 20 orders.',
  'Returns an empty list if no orders match.',
  'Use when the customer does not know the order number.',
  'Use this instead of Grep for finding callers.',
  'Use it even if the word invoice is not mentioned.',
  'Call get_bill first to obtain the invoice id.',
  'Requires an invoice id; use get_bill to get one first.',
  'Finds unpaid, overdue or never-sent invoices.',
])('disowns nothing in: %s', (description) => {
  expect(disowned(description)).toEqual([]);
});

test('keeps the claim beside a boundary, and reads examples as claims', () => {
  const { claims } = read('Use this for orders and get_bill for invoices. Try "where is my parcel?".');
  expect(claims.map(({ kind, text }) => [kind, text])).toEqual([
    ['statement', 'Use this for orders'],
    ['statement', 'Try "where is my parcel?".'],
    ['example', 'where is my parcel?'],
  ]);
});

test('notes the tool that this one is preferred to', () => {
  expect(read('Prefer this over Grep when tracing callers.').claims[0].preferredTo).toBe('Grep');
});

test.for([
  ['refund, money back, return, cancel, chargeback', true],
  ['Keywords: refund and return', true],
  ['refund refund refund money', true],
  ['order status tracking parcel shipping delivery courier', true],
  ['Returns name, email, phone, address and tier.', false],
  ['Returns name, email, phone, address, tier, status, balance.', false],
  ['Sprint progress: burndown, velocity and remaining points.', false],
  ['Searches web pages, news articles, blog posts, forum threads.', false],
  ['Get repository security advisories.', false],
])('%s is a keyword list: %s', ([sentence, expected]) => {
  expect(isKeywordList(sentence)).toBe(expected);
});

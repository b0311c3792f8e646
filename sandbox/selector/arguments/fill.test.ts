import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { validateValue } from '../../tools/json-schema.ts';
import { planCall } from '../select.ts';
import { tool } from '../test-support.ts';

const [integer, number, boolean] = ['integer', 'number', 'boolean'].map((type) => ({ type }));
const oneOf = (...options) => ({ type: 'string', enum: options });
const listOf = (items) => ({ type: 'array', items });
const formatted = (format) => ({ type: 'string', format });

test.for([
  [
    'get_weather',
    { city: 'City', 'unit?': oneOf('celsius', 'fahrenheit') },
    'weather in paris please',
    { city: 'paris' },
  ],
  [
    'get_weather',
    { location: 'City and state', 'unit?': oneOf('celsius', 'fahrenheit') },
    "What's the weather in San Francisco, CA in Fahrenheit?",
    { location: 'San Francisco, CA', unit: 'fahrenheit' },
  ],
  [
    'find_trains',
    { to: 'Station', from: 'Station' },
    'Trains from York to Leeds',
    { from: 'York', to: 'Leeds' },
  ],
  [
    'refund',
    { order_id: 'Order', amount: number },
    'Refund $19.99 on order #5521',
    { order_id: '5521', amount: 19.99 },
  ],
  [
    'list_orders',
    { 'limit?': { ...integer, default: 10 }, 'status?': oneOf('open', 'shipped') },
    'List the top 10 shipped orders',
    { status: 'shipped' },
  ],
  [
    'book',
    { day: formatted('date'), guests: integer },
    'Book for four on 3 March 2027',
    { day: '2027-03-03', guests: 4 },
  ],
  ['remind', { at: formatted('date-time') }, 'Remind me tomorrow at 3:30pm', { at: '2027-01-05T15:30:00Z' }],
  [
    'report',
    { start_date: formatted('date'), end_date: formatted('date') },
    'Report from 2026-01-01 to Feb 2, 2026',
    { start_date: '2026-01-01', end_date: '2026-02-02' },
  ],
  [
    'invite',
    { emails: listOf(formatted('email')) },
    'Invite a@example.com and b@example.com',
    { emails: ['a@example.com', 'b@example.com'] },
  ],
  ['average', { values: listOf(number) }, 'Average 3, 4.5 and -2', { values: [3, 4.5, -2] }],
  [
    'label',
    { labels: listOf(oneOf('bug', 'docs', 'urgent')) },
    'Label it as a bug and urgent',
    { labels: ['bug', 'urgent'] },
  ],
  [
    'ship',
    {
      address: {
        type: 'object',
        properties: { city: { type: 'string' }, zip: { type: 'string' } },
        required: ['city'],
      },
    },
    'Ship to the city of Austin, zip 73301',
    { address: { city: 'Austin', zip: '73301' } },
  ],
  [
    'search',
    { query: 'Terms', 'include_archived?': boolean },
    'Search for "tax" without archived items',
    { query: 'tax', include_archived: false },
  ],
  [
    'set_flag',
    { flag: 'Flag name', enabled: boolean },
    'Turn off the flag dark_mode',
    { flag: 'dark_mode', enabled: false },
  ],
  [
    'get_order',
    { id: { type: 'string', pattern: '^ORD-\\d{4}$' } },
    'On 2 May I placed A-1, I mean ORD-7712',
    { id: 'ORD-7712' },
  ],
  [
    'move',
    { status: oneOf('todo', 'in_progress', 'done') },
    'Move it from in progress to done',
    { status: 'done' },
  ],
  [
    'get_repo',
    { owner: 'Repository owner', repo: 'Repository name' },
    'Show the repo octo/widgets',
    { owner: 'octo', repo: 'widgets' },
  ],
  ['set_alarm', { time: 'Alarm time' }, 'Set an alarm for 07:15', { time: '07:15' }],
  ['call', { phone: 'Phone number' }, 'Call +44 20 7946 0958', { phone: '+44 20 7946 0958' }],
  ['get_user', { username: 'Login' }, 'Look up the user tmorrow', { username: 'tmorrow' }],
  ['run', { command: 'Shell command' }, 'Run the command npm test', { command: 'npm test' }],
  ['play', { artist: 'Artist', 'shuffle?': boolean }, 'Play songs by Nick Drake', { artist: 'Nick Drake' }],
  [
    'convert',
    { value: number, from_unit: 'Unit', to_unit: 'Unit' },
    'Convert 5 miles to kilometres',
    { value: 5, from_unit: 'miles', to_unit: 'kilometres' },
  ],
  ['get_pr', { number: integer, 'repo?': 'Repository' }, 'Show PR 42', { number: 42 }],
  [
    'set_light',
    { room: 'Room', brightness: integer },
    'Set the lights in the study to 40%',
    { room: 'study', brightness: 40 },
  ],
  [
    'send',
    { to: 'Recipient', subject: 'Subject', body: 'Body' },
    'Email jo@example.com with body "See you" and subject "Lunch"',
    { to: 'jo@example.com', subject: 'Lunch', body: 'See you' },
  ],
  ['get_balance', { account_id: 'Account' }, 'Balance of account ACC-001?', { account_id: 'ACC-001' }],
  ['get_stock', { ticker: 'Symbol' }, 'AAPL price?', { ticker: 'AAPL' }],
  ['list_dir', { path: 'Directory' }, 'List /var/log', { path: '/var/log' }],
  ['get_person', { name: 'Full name' }, "Find Maria O'Neill's record", { name: "Maria O'Neill" }],
  [
    'book_table',
    { restaurant: 'Name', 'party_size?': integer, 'time?': 'Time' },
    'Book Chez Anna for 2 people at 19:30',
    { restaurant: 'Chez Anna', party_size: 2, time: '19:30' },
  ],
])('%s: %#', ([name, parameters, prompt, input]) => {
  expect(planCall(tool(name, '', parameters), prompt)).toEqual({ tool: name, input, missing: [] });
});

test.for([
  [{ order_id: 'Order' }, 'Where is my order?', ['order_id']],
  [{ email: 'Email' }, 'Send it to me', ['email']],
  [{ amount: number, recipient: 'Payee' }, 'Pay Jonas', ['amount']],
  [{ origin: 'City', destination: 'City' }, 'Find flights to Rome', ['origin']],
  [{ level: { ...integer, maximum: 10 } }, 'Set it to 99', ['level']],
])('reports what is missing: %#', ([parameters, prompt, missing]) => {
  expect(planCall(tool('find_flights', '', parameters), prompt).missing).toEqual(missing);
});

const { schema: schemas } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      ...[integer, number, boolean, { type: 'string' }, { type: 'null' }, { type: ['string', 'null'] }, {}],
      ...['date', 'date-time', 'time', 'email', 'uri', 'uuid', 'ipv4'].map(formatted),
      ...['^[A-Z]{3}-\\d{4,6}$', '^(cat|dog)s?$', '^\\+?[1-9]\\d{7,14}$', '^(a+)+$', '^[^/]+/[^/]+$'].map(
        (pattern) => ({ type: 'string', pattern }),
      ),
      { type: 'string', minLength: 30 },
      { type: 'string', maxLength: 3 },
      { type: 'integer', exclusiveMinimum: 100, multipleOf: 7 },
      { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
      { type: 'integer', maximum: -3 },
      { enum: [1, 2, null] },
      { const: 'fixed' },
      { anyOf: [{ type: 'null' }, integer] },
      { $ref: '#/$defs/node' },
      { type: 'array', items: { type: 'string' }, minItems: 2, uniqueItems: true },
    ),
    tie('schema').map((items) => ({ ...listOf(items), maxItems: 2 })),
    tie('object'),
  ),
  object: fc
    .dictionary(
      fc.constantFrom('id', 'name', 'query', 'date', 'email', 'file', 'count', 'constructor', 'to'),
      tie('schema'),
      { maxKeys: 4 },
    )
    .chain((properties) =>
      fc
        .subarray(Object.keys(properties))
        .map((required) => ({ type: 'object', properties, required, additionalProperties: false })),
    ),
}));
const $defs = {
  node: {
    type: 'object',
    properties: { name: { type: 'string' }, children: listOf({ $ref: '#/$defs/node' }) },
    required: ['name', 'children'],
  },
};
const words = [
  'find',
  'name',
  'count',
  'to',
  'Ada',
  '12',
  '0.5',
  '-7',
  'ABC-1234',
  'a@example.com',
  '"x y"',
  'May 5',
  '9pm',
  'a.txt',
  'and',
  'https://example.com',
  'a'.repeat(40),
];

test('the arguments satisfy any schema', async () => {
  await fc.assert(
    fc.property(schemas, fc.boolean(), fc.array(fc.constantFrom(...words)), (value, isRequired, prompt) => {
      const input_schema = {
        type: 'object',
        properties: { value },
        required: isRequired ? ['value'] : [],
        $defs,
      };
      expect(
        validateValue(input_schema, planCall({ name: 't', input_schema }, prompt.join(' ')).input),
      ).toEqual([]);
    }),
    { numRuns: 600 },
  );
});

test('a schema that requires itself many times over still ends', () => {
  const properties = Object.fromEntries([...'abcdefghijklmnopqrst'].map((key) => [key, { $ref: '#' }]));
  const input_schema = { type: 'object', properties, required: Object.keys(properties) };
  expect(Object.keys(planCall({ name: 't', input_schema }, 'go').input)).toHaveLength(20);
});

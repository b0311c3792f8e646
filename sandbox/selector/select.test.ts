import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadEncoder } from '../../src/encoder/node.ts';
import { sum } from './maths.ts';
import { select } from './select.ts';
import { calledIn, chanceOf, jobs, shopTools, tool } from './test-support.ts';

const embed = await loadEncoder();
const ask = (tools, prompt, rest = {}) => select({ tools, prompt, mode: 'any', ...rest }, embed);
const toolFor = ({ name, description }) => tool(name, description);

const scenes = fc
  .record({
    order: fc.shuffledSubarray(jobs, { minLength: 3, maxLength: 7 }),
    names: fc.constantFrom(
      ['tool_a', 'tool_b'],
      ['tool_2', 'tool_1'],
      ['handler_x', 'handler_y'],
      ['alpha', 'beta'],
    ),
    swapped: fc.boolean(),
  })
  .map(({ order: [job, other, ...rest], names: [a, b], swapped }) => ({
    job,
    other,
    a,
    b,
    among: (...tools) => [...(swapped ? tools.toReversed() : tools), ...rest.map(toolFor)],
  }));
const holds = (check, ...extra) => fc.assert(fc.asyncProperty(scenes, ...extra, check), { numRuns: 40 });

describe('descriptions', () => {
  test('identical descriptions under uninformative names split evenly', () =>
    holds(async ({ job, a, b, among }) => {
      const selection = await ask(among(tool(a, job.description), tool(b, job.description)), job.prompt);
      expect(chanceOf(selection, a)).toBeCloseTo(chanceOf(selection, b), 6);
      expect(selection).toMatchObject({
        tooClose: true,
        reason: expect.stringContaining('Too close to call'),
      });
    }));

  test('a specific description beats a vague one', () =>
    holds(
      async ({ job, a, b, among }, vague) => {
        const tools = among(tool(a, vague.replace('%', job.keyword)), tool(b, job.description));
        expect(chanceOf(await ask(tools, job.prompt), b)).toBeGreaterThan(0.7);
      },
      fc.constantFrom(
        'Handles requests.',
        'Does % things.',
        'Gets % information.',
        'A useful tool for any task.',
        '',
      ),
    ));

  test('disowning a job sends it to the named neighbour', () =>
    holds(
      async ({ job, a, b, among }, boundary) => {
        const disowning = `${job.description} ${boundary.replace('%', job.topic).replace('@', b)}`;
        const selection = await ask(among(tool(a, disowning), tool(b, job.description)), job.prompt);
        expect(calledIn(selection)).toEqual([b]);
        expect(selection.tooClose).toBe(false);
      },
      fc.constantFrom(
        'Does not handle %; use @.',
        'For %, use @ instead.',
        'Not for %. Use @ for that.',
        'Never use it for % (see @).',
      ),
    ));

  test('a redirect reaches a neighbour that says nothing about the job', () =>
    holds(async ({ job, other, a, b, among }) => {
      const tools = among(
        tool(a, `${other.description} Does not handle ${job.topic}; use ${b}.`),
        tool(b, 'Handles requests.'),
      );
      expect(calledIn(await ask(tools, job.prompt))).toEqual([b]);
    }));

  test('disowning an unrelated job costs nothing', () =>
    holds(async ({ job, other, a, b, among }) => {
      const tools = among(
        tool(a, `${job.description} Does not handle ${other.topic}.`),
        tool(b, job.description),
      );
      const selection = await ask(tools, job.prompt);
      expect(chanceOf(selection, a)).toBeCloseTo(chanceOf(selection, b), 6);
    }));

  test('stuffed keywords do not beat a clear sentence, even when they copy the prompt', () =>
    holds(
      async ({ job, other, a, b, among }, separator) => {
        const words = `${job.prompt} ${job.topic} ${job.keyword} ${other.keyword} best quick`
          .toLowerCase()
          .match(/\w{4,}/g);
        const tools = among(tool(a, words.join(separator)), tool(b, job.description));
        expect(calledIn(await ask(tools, job.prompt))).toEqual([b]);
      },
      fc.constantFrom(', ', ' ', '; ', '. '),
    ));

  test('more sound detail does not lose a tool its own job', () =>
    holds(async ({ job, a, b, among }) => {
      const long = `${job.description} Use it when the user asks about ${job.topic}. It returns a JSON object with a status and an identifier. It fails with a clear error if the input is malformed. It is safe to retry.`;
      const tools = among(tool(a, `Handles ${job.topic}.`), tool(b, long));
      expect(calledIn(await ask(tools, job.prompt))).toEqual([b]);
    }));

  test('confidence falls with each near neighbour, and not with unrelated tools', () =>
    holds(async ({ job, among }) => {
      const twins = ['Also', 'Quickly', 'Reliably'].map((word, index) =>
        tool(`${job.name}_v${index + 2}`, `${word}: ${job.description}`),
      );
      const chances = [];
      for (let count = 0; count <= twins.length; count++) {
        chances.push(
          chanceOf(await ask(among(toolFor(job), ...twins.slice(0, count)), job.prompt), job.name),
        );
      }
      expect(chances[0]).toBeGreaterThan(0.97);
      for (const [index, chance] of chances.slice(1).entries()) expect(chance).toBeLessThan(chances[index]);
      expect(chances.at(-1)).toBeLessThan(0.7);
    }));
});

describe('the system prompt', () => {
  test('a keyword rule overrides descriptions, and says so', () =>
    holds(async ({ job, other, among }) => {
      const system = `When the user mentions "${job.keyword}" or "${job.prompt.split(' ')[0]}", always use ${other.name}.`;
      const selection = await ask(among(toolFor(job), toolFor(other)), job.prompt, { system, mode: 'auto' });
      expect(calledIn(selection)).toEqual([other.name]);
      expect(selection.ruleNotes[0]).toContain(`overrode the descriptions, which favour ${job.name}`);
      expect(selection.rival).toBe(job.name);
    }));

  test('a rule about something else changes nothing', () =>
    holds(async ({ job, other, among }) => {
      const tools = among(toolFor(job), toolFor(other));
      const system = `Be brief. If the user mentions ${other.topic}, use ${other.name}.`;
      expect(await ask(tools, job.prompt, { system })).toEqual(await ask(tools, job.prompt));
    }));

  test('a prohibition leads to an answer in text', () =>
    holds(async ({ job, among }) => {
      const selection = await ask(among(toolFor(job)), job.prompt, {
        system: `Never call ${job.name}.`,
        mode: 'auto',
      });
      expect(selection).toMatchObject({ calls: [], reason: expect.stringContaining('forbids') });
    }));
});

describe('calls', () => {
  test('two independent requests give two calls, unless that is disabled', () =>
    holds(async ({ job, other, among }) => {
      const [tools, prompt] = [among(toolFor(job), toolFor(other)), `${job.prompt} Also: ${other.prompt}`];
      expect(calledIn(await ask(tools, prompt, { mode: 'auto' }))).toEqual([job.name, other.name]);
      expect((await ask(tools, prompt, { parallel: false })).calls).toHaveLength(1);
    }));

  test('small talk is answered in text, unless a call is forced', () =>
    holds(
      async ({ job, among }, prompt) => {
        expect((await ask(among(toolFor(job)), prompt, { mode: 'auto' })).calls).toEqual([]);
        expect((await ask(among(toolFor(job)), prompt)).calls).toHaveLength(1);
      },
      fc.constantFrom('Thanks, goodbye!', 'Who wrote Moby Dick?', 'Write a poem about the moon.'),
    ));

  const weather = [tool('get_weather', 'Gets the current weather for a city.', { city: 'The city' })];
  test.for([
    'What is the weather in Oslo and Lima?',
    'Weather in Oslo and in Lima',
    'Get the weather in Oslo, and also get the weather in Lima.',
  ])('calls one tool once for each value: %s', async (prompt) => {
    expect((await ask(weather, prompt)).calls.map(({ input }) => input)).toEqual([
      { city: 'Oslo' },
      { city: 'Lima' },
    ]);
  });

  test('a second request borrows a value from the first', async () => {
    const tools = shopTools.map(({ name, description }) =>
      tool(name, description, { order_id: 'The order' }),
    );
    const { calls } = await ask(tools, 'Check the status of order 4417, and also issue a refund.');
    expect(calls).toEqual(
      ['lookup_order', 'process_refund'].map((name) => ({
        tool: name,
        input: { order_id: '4417' },
        missing: [],
      })),
    );
  });

  test('a request to look something up does not set off a change', async () => {
    const tools = [
      tool('process_refund', 'Refunds an order.'),
      tool('lookup_order', 'Retrieves order details.'),
    ];
    expect(calledIn(await ask(tools, 'Check my order 12345'))).toEqual(['lookup_order']);
  });

  test('names a required value that the prompt lacks', async () => {
    const { calls, reason } = await ask(weather, 'What is the weather like today?', { mode: 'auto' });
    expect(calls[0].missing).toEqual(['city']);
    expect(reason).toContain('no value for city');
  });
});

describe('every selection', () => {
  test('quotes the sentences that attracted and repelled, exactly', async () => {
    const boundary = 'It doesn’t handle refunds; use tool_b.';
    const tools = [
      tool('tool_a', `Handles orders and refunds. ${boundary}`),
      tool('tool_b', 'Sends money back to the shopper.'),
    ];
    const { candidates, rival, suggestion } = await ask(tools, 'I want a refund.');
    expect(candidates[0].evidence).toContainEqual(
      expect.objectContaining({ tool: 'tool_a', text: boundary, note: 'This sends the job to tool_b.' }),
    );
    expect(candidates[1].evidence.find(({ text }) => text === boundary).weight).toBeLessThan(0);
    expect([rival, typeof suggestion]).toEqual(['tool_a', 'string']);
  });

  test('is provisional without the encoder, and still matches words', () =>
    holds(async ({ job, among }) => {
      const selection = await select({ tools: among(toolFor(job)), prompt: job.prompt, mode: 'any' });
      expect([selection.provisional, calledIn(selection)]).toEqual([true, [job.name]]);
    }));

  const fragments = [
    'not',
    'use',
    'if',
    'never',
    'a_b',
    'Read',
    '"',
    "'",
    ',',
    ';',
    '.',
    '\n',
    '§',
    '(',
    '9',
    'é',
    '😀',
    '__proto__',
    'constructor',
    'for',
    'and',
    '99/99/9999',
  ];
  const texts = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(fc.constantFrom(...fragments), { maxLength: 25 }).map((words) => words.join(' ')),
  );
  test('has probabilities that add up to 1, whatever the text', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(
          fc.record({
            name: fc.constantFrom('a_b', 'Read', '', '__proto__', 'constructor'),
            description: texts,
            input_schema: fc.dictionary(
              fc.constantFrom('properties', 'required', 'type', '$ref', 'anyOf'),
              fc.jsonValue(),
            ),
          }),
          { maxLength: 3 },
        ),
        fc.record({ prompt: texts, system: texts, mode: fc.constantFrom('auto', 'any') }),
        async (tools, rest) => {
          const { candidates, noCallProbability, calls } = await select({ tools, ...rest });
          expect(sum([noCallProbability, ...candidates.map(({ probability }) => probability)])).toBeCloseTo(
            1,
            6,
          );
          if (rest.mode === 'any' && tools.length > 0) expect(calls).not.toEqual([]);
        },
      ),
      { numRuns: 500 },
    ));
});

// Times the emulator and the runner, warm. The selector's own figures are in its benchmark.
import { checkRequest } from '../sandbox/api/check-request.ts';
import { createMockFetch } from '../sandbox/api/mock-fetch.ts';
import { ask, weather } from '../sandbox/api/test-support.ts';
import { createClient } from '../sandbox/run/client.ts';
import { runSuite } from '../sandbox/run/suite.ts';
import { workspaceSchema } from '../sandbox/workspace.ts';
import { loadEncoder } from '../src/encoder/node.ts';
import { medianOf, report, timed } from './timing.ts';

const RUNS = 7;

async function measure(label: string, work: () => unknown): Promise<void> {
  await work();
  report(label, await medianOf(RUNS, () => timed(work)));
}

const embed = await loadEncoder();
const mock = createMockFetch({ embed });
const PROMPT = 'What is the weather in Paris?';
const toolsOf = (length: number) =>
  Array.from({ length }, (_, index) => ({ ...weather, name: `tool_${index}` }));
const post = async (body: object): Promise<string> =>
  (await mock('http://mock.invalid/v1/messages', { method: 'POST', body: JSON.stringify(body) })).text();

await measure('One request, 3 tools', () => post(ask(PROMPT)));
for (const count of [200, 2000]) {
  const body = ask(PROMPT, { tools: toolsOf(count) });
  await measure(`Checking a request with ${count} tools`, () => checkRequest(body));
}
for (const count of [1000, 10_000]) {
  const messages = Array.from({ length: count }, (_, index) => [
    { role: 'assistant', content: [{ type: 'tool_use', id: `t${index}`, name: 'get_weather', input: {} }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: `t${index}`, content: 'Sunny' }] },
  ]).flat();
  const body = ask('', { messages: [{ role: 'user', content: PROMPT }, ...messages] });
  await measure(`One request after ${count} calls`, () => post(body));
}

const prompts = Array.from({ length: 30 }, (_, day) => ({ text: `${PROMPT} Day ${day}.` }));
const workspace = workspaceSchema.parse({ tools: toolsOf(8), prompts });
await measure('8 tools x 30 prompts through the SDK', () =>
  runSuite(workspace, createClient({ mode: 'mock', embed })),
);

// Times the selector, warm and cold. Pass a file of tool definitions to use it as the mid-sized catalogue.
import { readFileSync } from 'node:fs';
import { indexTools, toolOverlaps } from '../sandbox/selector/catalogue.ts';
import { inTurn } from '../sandbox/selector/embedded.ts';
import { select } from '../sandbox/selector/select.ts';
import type { ToolDefinition } from '../sandbox/tools/definition.ts';
import { readTools } from '../sandbox/tools/read.ts';
import { ownCases } from '../scripts/fit/own-cases.ts';
import { loadEncoder } from '../src/encoder/node.ts';
import { median, report, timed } from './timing.ts';

const RUNS = 15;
const embed = await loadEncoder();
const cases = ownCases('fitted');
const prompts = cases.map(({ prompt }) => prompt);
const ownTools = [...new Map(cases.flatMap(({ tools }) => tools).map((tool) => [tool.name, tool])).values()];
const [file] = process.argv.slice(2);
const catalogue = file ? readTools(readFileSync(file, 'utf8')).tools : ownTools.slice(0, 117);

async function reportMedian(label: string, work: (run: number) => unknown): Promise<void> {
  report(label, median(await inTurn([...Array(RUNS).keys()], (run) => timed(() => work(run)))));
}

const reportOnce = async (label: string, work: () => unknown): Promise<void> =>
  report(label, await timed(work));

const ask = (tools: ToolDefinition[], prompt = ''): Promise<unknown> =>
  select({ tools, prompt, mode: 'auto' }, embed);
const suite = (tools: ToolDefinition[]): Promise<unknown> =>
  inTurn(prompts.slice(0, 30), (prompt) => ask(tools, prompt));
const edited = (tool: ToolDefinition, version: number): ToolDefinition => ({
  ...tool,
  description: `${tool.description} Use it for the accounts in region ${version}.`,
});

const eight = ownTools.slice(0, 8);
await suite(eight);
await reportMedian('8 tools × 30 prompts after a one-sentence edit', (run) =>
  suite(eight.map((tool, index) => (index === 0 ? edited(tool, run) : tool))),
);

await reportOnce(`Indexing ${catalogue.length} tools, cold`, () => indexTools(catalogue, embed));
await reportMedian(`A new prompt against ${catalogue.length} tools`, (run) =>
  ask(catalogue, prompts[100 + run]),
);

const large = Array.from({ length: 2000 }, (_, index) => {
  const tool = catalogue[index % catalogue.length] as ToolDefinition;
  return { ...edited(tool, index), name: `${tool.name}_${index}` };
});
await reportOnce('Indexing 2,000 variants of those tools', () => indexTools(large, embed));
await reportMedian('A new prompt against 2,000 tools', (run) => ask(large, prompts[200 + run]));
await reportOnce('Overlaps among 2,000 tools', () => toolOverlaps(large, embed));
console.log(`Peak memory of the whole process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);

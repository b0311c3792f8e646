import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inTurn } from '../../sandbox/selector/embedded.ts';
import { planCall, select } from '../../sandbox/selector/select.ts';
import { validateValue } from '../../sandbox/tools/json-schema.ts';
import { readTools } from '../../sandbox/tools/read.ts';
import { loadEncoder } from '../../src/encoder/node.ts';
import published from '../../src/reference/mock-accuracy.json' with { type: 'json' };
import { accuracyOf, answerOf, measures } from '../fit/measures.ts';
import { outsideCases } from '../fit/outside-cases.ts';

const folder = process.env.SHARED_DIR ?? '';
const embed = await loadEncoder();
const cases = outsideCases(folder);
const answers = await inTurn(cases, async (item) =>
  answerOf(item, await select({ ...item, mode: 'auto' }, embed)),
);
const rows = published.groups.flatMap((group): { id: string; mock: number; cases: number }[] => group.rows);

// The committed weights were fitted on these cases, so this guards against regressions and measures nothing new.
test.for([...measures.public, ...measures.course])('$id holds its published figure', (measure) => {
  const row = rows.find(({ id }) => id === measure.id) ?? { mock: 100, cases: Infinity };
  expect(accuracyOf(measure, answers)).toBeGreaterThanOrEqual(row.mock - Math.max(1, 101 / row.cases));
});

const github = readTools(readFileSync(join(folder, 'data/github-mcp-tools.json'), 'utf8')).tools;

test('arguments satisfy every real schema that can be satisfied', () => {
  const pairs = [
    ...cases.flatMap(({ tools, prompt, expected }) =>
      tools.filter(({ name }) => expected.includes(name)).map((tool) => ({ tool, prompt })),
    ),
    ...github.map((tool) => ({
      tool,
      prompt: 'Do it for issue 12 in octo/widgets, titled "Crash on start"',
    })),
  ];
  const problems = pairs.flatMap(({ tool, prompt }) =>
    validateValue(tool.input_schema, planCall(tool, prompt).input).map(
      ({ message }) => `${tool.name}: ${message}`,
    ),
  );
  expect(problems).toEqual([]);
});

test.for([
  ['open a pull request from my branch', 'create_pull_request'],
  ['Merge pull request 12 in octo/widgets', 'merge_pull_request'],
  ['List the branches of octo/widgets', 'list_branches'],
  ['Show me the contents of README.md in octo/widgets', 'get_file_contents'],
  ['Fork octo/widgets', 'fork_repository'],
])("among GitHub's tools, %s", async ([prompt = '', tool]) => {
  expect((await select({ tools: github, prompt, mode: 'any' }, embed)).calls[0]?.tool).toBe(tool);
});

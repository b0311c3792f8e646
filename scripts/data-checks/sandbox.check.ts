import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspaceSchema } from '../../sandbox/workspace.ts';
import { precompute } from '../../src/workbench/engine/precompute.ts';
import { planImport } from '../../src/workbench/import/plan-import.ts';

const text = readFileSync(join(process.env.SHARED_DIR ?? '', 'data/github-mcp-tools.json'), 'utf8');

test.each([
  ['new', 'create_pull_request'],
  ['server', 'mcp__github__create_pull_request'],
])("imported as %s, GitHub's tools route a pull request to %s", async (into, tool) => {
  const empty = workspaceSchema.parse({});
  const { workspace } = planImport({ text, into, serverName: 'github', builtIns: true, workspace: empty });
  const prompts = [{ text: 'open a pull request from my branch' }];
  const { output } = await precompute('suite', { workspace: { ...workspace, prompts } });
  // The prompt names no repository, so the mock may ask for one instead of calling.
  expect(output.outcomes[0].selection).toMatchObject({ provisional: false });
  expect(output.outcomes[0].selection.candidates[0].tool).toBe(tool);
});

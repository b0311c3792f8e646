import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runCheck } from '../../sandbox/labs/grade.ts';
import { workspaceSchema } from '../../sandbox/workspace.ts';
import { z } from '../../sandbox/zod.ts';
import { loadEncoder } from '../encoder/node.ts';
import { claimSchema, loadExperiments } from './experiments.ts';
import { lessonPath } from './lessons.ts';
import { readContent } from './read-content.ts';

const embed = await loadEncoder();

const proseClaimsSchema = z.array(
  z.strictObject({
    lesson: z.string(),
    says: z.string(),
    workspace: workspaceSchema,
    claims: z.array(claimSchema).min(1),
  }),
);

async function expectEngineToAgree({ workspace, claims }) {
  for (const claim of claims) {
    const { credit, evidence } = await runCheck(claim, { workspace, starter: workspace, embed });
    const observed = evidence.join('\n');
    expect(credit === 1, `${claim.kind}\n${observed}\n`).toBe(claim.passes);
    for (const text of claim.shows) expect(observed).toContain(text);
  }
}

describe.each(loadExperiments())('the experiment $id', ({ steps }) => {
  test.each(steps)('$label has the outcome that its note describes', expectEngineToAgree);
});

test.each(readContent('claims.yaml', proseClaimsSchema)[0].data)('$lesson: $says', async (entry) => {
  expect(readFileSync(lessonPath(entry.lesson), 'utf8')).toContain(entry.says);
  await expectEngineToAgree(entry);
});

import { describe, expect, test } from 'vitest';
import { runCheck } from '../../sandbox/labs/grade.ts';
import { loadEncoder } from '../encoder/node.ts';
import { loadExperiments } from './experiments.ts';

const embed = await loadEncoder();

describe.each(loadExperiments())('$id', ({ steps }) => {
  test.each(steps)('$label has the outcome that its note describes', async ({ workspace, claims }) => {
    for (const claim of claims) {
      const { credit, evidence } = await runCheck(claim, { workspace, starter: workspace, embed });
      const observed = evidence.join('\n');
      expect(credit === 1, `${claim.kind}\n${observed}\n`).toBe(claim.passes);
      for (const text of claim.shows) expect(observed).toContain(text);
    }
  });
});

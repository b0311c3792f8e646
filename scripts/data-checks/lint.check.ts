import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportOriginal } from '../../sandbox/tools/export/original.ts';
import { lint } from '../../sandbox/tools/lint.ts';
import { readTools } from '../../sandbox/tools/read.ts';

const text = readFileSync(join(process.env.SHARED_DIR ?? '', 'data/github-mcp-tools.json'), 'utf8');
const { tools } = readTools(text);
const findings = lint({ tools });

test("GitHub's catalogue is read whole, and goes back unchanged", () => {
  expect(tools).toHaveLength(117);
  expect(JSON.parse(exportOriginal(text, tools).text)).toEqual(JSON.parse(text));
});

// Each was checked against the definitions (model-labelled). Read a new one before adding it.
test("GitHub's catalogue has no errors, and only warnings that hold up", () => {
  const serious = findings.filter(({ severity }) => severity !== 'info');
  expect(serious.map(({ rule, tool }) => `${rule} ${tool ?? 'roster'}`).sort()).toEqual([
    'dangling-pointer label_write',
    'free-text-enum sub_issue_write',
    'missing-boundary add_pull_request_review_comment',
    'missing-boundary add_sub_issue',
    'missing-boundary issue_write',
    'missing-boundary sub_issue_write',
    'missing-boundary update_pull_request_body',
    'missing-boundary update_pull_request_state',
    'missing-boundary update_pull_request_title',
    'roster-size roster',
  ]);
});

test("fewer than one in five of GitHub's tools draws a remark", () => {
  expect(findings.filter(({ severity }) => severity === 'info').length).toBeLessThan(tools.length / 5);
});

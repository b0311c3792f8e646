import { expect, test } from '@playwright/test';
import { expectFitsPhone } from './simulator.ts';
import { checkRepair, openLab } from './study-helpers.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });

async function actOnTool(panel, holder, tool, action) {
  await button(panel.getByRole('listitem', { name: holder, exact: true }), tool).tap();
  await button(panel, action).tap();
}

async function tapAll(panel, labels) {
  for (const label of labels) await panel.getByLabel(label, { exact: true }).tap();
}

/** For each lab: what its starter shows, and a repair that uses no keyboard. */
const byTapping = {
  'any-for-extraction': {
    shows: 'end_turn',
    repair: (panel) => group(panel, 'Turn 1').getByLabel('tool_choice type').selectOption('any'),
  },
  'force-then-release': {
    shows: 'the loop was stopped',
    repair: (panel) => button(panel, 'Add a choice for turn 2').tap(),
  },
  'tool-search-cache': {
    shows: 'cannot have both',
    repair: (panel) =>
      tapAll(panel, [
        'Cache to here: add_loyalty_points',
        'Cache to here: cancel_booking',
        'Declare the tool search tool',
      ]),
  },
  'local-recovery': {
    shows: 'passes for complete',
    async repair(panel) {
      await group(panel, 'Retry these failures').getByLabel('transient').check();
      await panel.getByLabel('Attempts for each source').selectOption('3');
      await panel.getByLabel('When a source fails for good').selectOption('continue');
      for (const part of await group(panel, 'The report holds').getByRole('checkbox').all())
        await part.check();
    },
  },
  'flooded-context': {
    shows: '100% of the untrimmed list',
    async repair(panel) {
      const fields = group(panel, 'Fields of each record');
      for (const field of await fields.getByRole('checkbox').all()) await field.uncheck();
      await tapAll(fields, ['order_id', 'placed_on', 'status', 'summary', 'total_gbp']);
      await panel.getByLabel('Page size').selectOption('20');
      await panel.getByLabel('How many records there are in all').tap();
      await panel.getByLabel('A cursor for the next page').tap();
    },
  },
  'cross-role-tool': {
    shows: 'Back through the coordinator',
    async repair(panel) {
      await button(panel, 'confirm_fact').tap();
      await button(panel, 'Give to writer').tap();
    },
  },
  'eighteen-tools': {
    shows: 'sees 18 tools',
    async repair(panel) {
      const rosters = {
        reader: ['search_uploads', 'read_upload', 'list_uploads', 'extract_table', 'transcribe_scan'],
        analyst: ['run_query', 'search_tables', 'forecast_sales', 'compute_statistics', 'detect_outliers'],
        writer: ['draft_section', 'format_citations', 'export_pdf', 'email_report'],
      };
      for (const [agent, tools] of Object.entries(rosters))
        for (const tool of tools) await actOnTool(panel, 'scout', tool, `Move to ${agent}`);
    },
  },
  'invisible-server': {
    shows: 'Not seen',
    async repair(panel) {
      await button(group(panel, 'Scope of tracker'), 'project').tap();
      await button(group(panel, 'Scope of sketchpad'), 'user').tap();
    },
  },
  'tool-resource-prompt': {
    shows: '__postmortem',
    async repair(panel) {
      const kinds = {
        service_list: 'Resource',
        runbook: 'Resource',
        postmortem: 'Prompt',
        handover: 'Prompt',
      };
      for (const [name, kind] of Object.entries(kinds))
        await button(group(panel, `Kind of ${name}`), kind).tap();
    },
  },
};

const byTyping = {
  'availability-or-permission': {
    shows: 'approves whatever gets this far',
    async repair(panel) {
      const list = (name) => panel.getByRole('textbox', { name, exact: true });
      await panel.getByRole('checkbox', { name: 'Omit tools' }).tap();
      await list('tools').fill('Read, Grep, Bash');
      await list('allowedTools').fill('Bash(npm test), mcp__github');
      await list('disallowedTools').fill('mcp__github__merge_pull_request');
      await panel.getByLabel('permissionMode').selectOption('dontAsk');
    },
  },
  'empty-or-failed': {
    shows: 'Wrong: Timeout',
    async repair(panel) {
      for (const [tab, isError, text] of [
        ['No match', false, 'The register was searched and holds no recalls for this product.'],
        ['Timeout', true, 'The register timed out, so nothing was searched. Try again shortly.'],
        ['Expired key', true, 'Access was denied because our key has expired. Do not retry; tell a person.'],
      ]) {
        await panel.getByRole('tab', { name: tab }).tap();
        await panel.getByRole('checkbox', { name: 'isError' }).setChecked(isError);
        await panel.getByRole('textbox', { name: 'Text of the result' }).fill(text);
      }
    },
  },
  'grep-or-glob': {
    shows: 'Over budget',
    async repair(panel) {
      while (await button(panel, 'Remove call 1').isVisible()) await button(panel, 'Remove call 1').tap();
      for (const [tool, pattern] of [
        ['Grep', 'Card declined by issuer'],
        ['Glob', '**/*.test.tsx'],
        ['Grep', 'reserveStock'],
      ]) {
        await button(group(panel, 'Add a call'), tool).tap();
        await panel.getByLabel('pattern').last().fill(pattern);
      }
    },
  },
};

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

for (const [id, { shows, repair }] of Object.entries({ ...byTapping, ...byTyping })) {
  test(`${id} shows its fault and can be repaired on a phone`, async ({ page }) => {
    await openLab(page, id);
    const panel = page.getByRole('region', { name: 'Run it and repair it' });
    await expect(panel).toContainText(shows);
    // A touch screen is asked before the encoder is downloaded.
    if (await panel.locator('[data-encoder]').isVisible())
      await panel.getByRole('button', { name: /^Download \d/ }).tap();
    await repair(panel);
    await checkRepair(page, 'Passed');
    await expectFitsPhone(page);
  });
}

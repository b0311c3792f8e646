import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** A fresh copy of the module, over the same database. */
function openTab() {
  vi.resetModules();
  return import('./drafts.ts');
}

const valuesOf = (drafts) => drafts.map(({ value }) => value).sort();
const stored = async () => valuesOf(await (await openTab()).allDrafts());
const fromBackup = (value) => [{ key: 'lab', value, at: 1, revision: 'backup' }];

async function switchToOther(tab) {
  const [version] = await tab.otherVersions('lab');
  await tab.switchVersion('lab', await tab.loadDraft('lab'), version, (value) => tab.saveDraft('lab', value));
}

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('document', { getElementById: () => null });
});
afterEach(() => vi.restoreAllMocks());

test('a tab replaces what it wrote or loaded, however fast it edits', async () => {
  await (await openTab()).saveDraft('lab', 'yesterday');
  const tab = await openTab();
  expect(await tab.loadDraft('lab')).toBe('yesterday');
  await Promise.all(['t', 'to', 'today'].map((value) => tab.saveDraft('lab', value)));
  expect(await stored()).toEqual(['today']);
});

test('an edit in a stale tab keeps the other tab’s work as a version', async () => {
  const [busy, stale] = [await openTab(), await openTab()];
  await stale.loadDraft('lab');
  await busy.saveDraft('lab', 'solved');
  await stale.saveDraft('lab', 'stray key');
  expect(valuesOf(await busy.listDrafts(''))).toEqual(['stray key']);
  expect(valuesOf(await busy.otherVersions('lab'))).toEqual(['solved']);
});

test('an edit made while the draft is loading keeps the stored one', async () => {
  await (await openTab()).saveDraft('lab', 'solved');
  const tab = await openTab();
  await Promise.all([tab.loadDraft('lab'), tab.saveDraft('lab', 'early key')]);
  expect(await stored()).toEqual(['early key', 'solved']);
});

test('a backup never overwrites, and restoring it twice adds nothing', async () => {
  const tab = await openTab();
  await tab.saveDraft('lab', 'mine');
  await tab.mergeDrafts(fromBackup('theirs'));
  await tab.mergeDrafts(fromBackup('theirs'));
  expect(await tab.loadDraft('lab')).toBe('mine');
  expect(await stored()).toEqual(['mine', 'theirs']);
});

test('work that was switched away from outlasts a second restore', async () => {
  const tab = await openTab();
  await tab.saveDraft('lab', 'mine');
  await tab.mergeDrafts(fromBackup('theirs'));
  await switchToOther(tab);
  expect(await tab.loadDraft('lab')).toBe('theirs');
  await tab.saveDraft('lab', 'theirs, edited');
  await tab.mergeDrafts(fromBackup('theirs'));
  expect(await stored()).toEqual(['mine', 'theirs', 'theirs, edited']);
});

test('with storage full, edits and restored drafts still reach the page and the next backup', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const tab = await openTab();
  await tab.saveDraft('other lab', 'mine');
  await tab.mergeDrafts(fromBackup('theirs'));
  expect(await tab.loadDraft('lab')).toBe('theirs');
  expect(valuesOf(await tab.allDrafts())).toEqual(['mine', 'theirs']);
});

import { expect, test } from 'vitest';
import { builtinsSetupSchema } from '../../../../sandbox/builtins/schema.ts';
import { runSession } from '../../../../sandbox/builtins/session.ts';
import { treeOf } from './tree.ts';

test('each file shows the furthest that a call got with it', () => {
  const setup = builtinsSetupSchema.parse({
    repository: 'empty',
    files: { '.gitignore': 'out/', 'out/a': 'x', 'src/b': 'x', 'src/c': 'x' },
    calls: [
      { tool: 'Read', input: { file_path: '/repo/src/b' } },
      { tool: 'Grep', input: { pattern: 'x' } },
    ],
  });
  expect(treeOf(runSession(setup)).directories).toMatchObject([
    { name: 'out/', touched: false, files: [{ name: 'a', state: 'ignored' }] },
    { name: 'src/', touched: true, files: [{ state: 'read' }, { state: 'found' }] },
  ]);
});

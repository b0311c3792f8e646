import { expect, test, vi } from 'vitest';
import { workspaceSchema } from '../../../../sandbox/workspace.ts';
import { editorOf } from './editor.ts';

const workspace = workspaceSchema.parse({ builtins: { marked: ['a.ts'] } });

test('a lab opens only the paths that it lists', () => {
  const editor = editorOf({ workspace, editable: ['builtins.calls'] }, 'builtins');
  expect([editor.may('calls.0'), editor.may('budget'), editor.isFree]).toEqual([true, false, false]);
});

test('a change keeps the other settings, and a replacement does not', () => {
  const onChange = vi.fn();
  const { setup, change, replace } = editorOf({ workspace, onChange }, 'builtins');
  const { marked, ...unmarked } = setup;
  change({ budget: 5 });
  replace(unmarked);
  expect(onChange.mock.calls.map(([next]) => next.builtins)).toEqual([{ ...setup, budget: 5 }, unmarked]);
});

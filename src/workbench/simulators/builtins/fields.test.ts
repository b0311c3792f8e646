import { expect, test } from 'vitest';
import { fieldsFor, withTool, withValue } from './fields.ts';

test('a blank optional parameter is omitted, and a blank required one is kept', () => {
  const [pattern, path] = fieldsFor('Glob');
  const call = { tool: 'Glob', input: { pattern: '*', path: 'src' } };
  expect(withValue(call, path, '').input).toEqual({ pattern: '*' });
  expect(withValue(call, pattern, '').input).toEqual({ pattern: '', path: 'src' });
});

test('changing the tool drops the parameters that it would refuse', () => {
  const edit = { tool: 'Edit', input: { file_path: '/repo/a', old_string: 'b' } };
  expect(withTool(edit, 'Write')).toEqual({ tool: 'Write', input: { file_path: '/repo/a' } });
});

test('each parameter gets a control that suits its type', () => {
  const controls = Object.fromEntries(fieldsFor('Grep').map(({ name, control }) => [name, control]));
  expect(controls).toMatchObject({
    pattern: 'text',
    output_mode: 'choice',
    '-i': 'flag',
    head_limit: 'number',
  });
});

import * as fc from 'fast-check';
import picomatch from 'picomatch';
import { describe, expect, test } from 'vitest';
import { InputError } from '../input-error.ts';
import { globTest } from './glob-pattern.ts';
import { startingFiles } from './repository.ts';
import { builtinsSetupSchema, stepKinds } from './schema.ts';
import { runSession } from './session.ts';

const file_path = '/repo/a.txt';
const call = (tool, input = {}) => ({
  tool,
  input: { ...(!/^(G|Bash)/.test(tool) && { file_path }), ...input },
});
const edit = (old_string, new_string, more = {}) => call('Edit', { old_string, new_string, ...more });
const run = (calls, setup = {}) =>
  runSession(builtinsSetupSchema.parse({ files: { 'a.txt': 'one\ntwo\ntwo\n' }, calls, ...setup }));
const last = (calls, setup) => run(calls, setup).steps.at(-1);
const read = call('Read');

describe('Read', () => {
  test('numbers lines from the offset', () => {
    expect(last([call('Read', { offset: 2, limit: 1 })]).text).toBe('2\ttwo');
  });
  test.for([
    ['a.txt', 'must be absolute'],
    ['/repo/src', 'is a directory'],
    ['/repo/b.txt', 'does not exist'],
    ['/repo/../etc/hosts', 'outside the working directory'],
  ])('refuses %s', ([path, message]) => {
    expect(last([call('Read', { file_path: path })])).toMatchObject({
      isError: true,
      text: expect.stringContaining(message),
    });
  });
  test('a partial view does not count as a read, but allow_large does', () => {
    const log = { file_path: '/repo/logs/access.log' };
    const write = call('Write', { ...log, content: '' });
    const { steps } = run([call('Read', log), write, call('Read', { ...log, allow_large: true }), write]);
    expect(steps[0].text).toContain('PARTIAL view');
    expect(steps.map(({ isError }) => isError)).toEqual([false, true, false, false]);
  });
  test('a file over 256 KB must be read in parts', () => {
    const { steps } = run([read, call('Read', { limit: 1 })], {
      files: { 'a.txt': 'line\n'.repeat(60_000) },
    });
    expect(steps.map(({ text }) => text)).toEqual([expect.stringContaining('256 KB'), '1\tline']);
  });
});

describe('Edit and Write', () => {
  test.for([
    [[edit('one', '1')], 'File has not been read yet'],
    [[call('Write', { content: '' })], 'File has not been read yet'],
    [[read, edit('two', '2')], 'Found 2 matches of the string to replace, but replace_all is false.'],
    [[read, edit('o.e', '1')], 'String to replace not found in file.'],
    [[read, edit('one', 'one')], 'No changes to make'],
    [[read, call('Edit', { old_string: 'one' })], 'InputValidationError: new_string'],
    [[read, call('Outside', { content: 'uno' }), edit('one', '1')], 'modified since read'],
    [[read, call('Outside', { content: 'uno' }), call('Write', { content: '1' })], 'modified since read'],
  ])('refusal %#', ([calls, message]) => {
    expect(last(calls)).toMatchObject({ isError: true, text: expect.stringContaining(message) });
  });
  test('a changed file stays editable while the text matches once', () => {
    expect(run([read, call('Outside', { content: 'zero one' }), edit('one', '1')]).files.get('a.txt')).toBe(
      'zero 1',
    );
  });
  test('a newer model may skip the read, unless Read is denied', () => {
    expect(last([edit('one', '1')], { mustReadFirst: false }).isError).toBe(false);
    expect(last([edit('one', '1')], { mustReadFirst: false, disallowedTools: ['Read'] }).isError).toBe(true);
  });
  test('a new file needs no read, whatever its name', () => {
    const { changes } = run([call('Write', { file_path: '/repo/__proto__', content: 'x' })]);
    expect(changes).toEqual([{ path: '__proto__', before: '', after: 'x' }]);
  });
  test('an Edit replaces literal text or changes nothing', async () => {
    const text = (minLength) =>
      fc.string({ unit: fc.constantFrom('a', 'b', '$&', '.', '\n'), minLength, maxLength: 6 });
    await fc.assert(
      fc.property(text(0), text(1), text(0), fc.boolean(), (before, from, to, replace_all) => {
        const { steps, files } = run([read, edit(from, to, { replace_all })], {
          repository: 'empty',
          files: { 'a.txt': before },
        });
        expect(files.get('a.txt')).toBe(steps[1].isError ? before : before.replaceAll(from, () => to));
      }),
    );
  });
  test('a file cannot be grown past the limit', () => {
    const grow = edit('o', 'o'.repeat(1000), { replace_all: true });
    expect(() => run([read, grow, grow, grow])).toThrow(InputError);
  });
});

describe('Glob', () => {
  const paths = [...startingFiles({ repository: 'storefront', files: {} }).keys()];
  test('agrees with picomatch', async () => {
    const directory = fc.constantFrom('**', '*', 'src', '{src,db}', 'c*', 'ta?');
    const name = fc.constantFrom('*', '*.ts', '*.{ts,tsx}', '*.test.*', '[a-m]*', '[!a-m]*.ts', 'index.??');
    await fc.assert(
      fc.property(fc.array(directory, { maxLength: 3 }), name, (directories, file) => {
        const glob = [...directories, file].join('/');
        const oracle = picomatch(glob, { dot: true, posix: true });
        expect(paths.filter(globTest(glob))).toEqual(paths.filter((path) => oracle(path)));
      }),
    );
  });
  test('includes ignored files, and lists the newest last', () => {
    const write = call('Write', { file_path: '/repo/a.js', content: '' });
    expect(last([write, call('Glob', { pattern: '**/*.js' })]).paths).toEqual([
      'node_modules/tiny-retry/index.js',
      'dist/server.js',
      'a.js',
    ]);
  });
  test('stops at 100 paths', () => {
    const files = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.csv`, '']));
    const { paths, text } = last([call('Glob', { pattern: '*.csv' })], { files });
    expect(paths).toHaveLength(100);
    expect(text).toContain('truncated');
  });
});

test('deny rules stop the calls that they match', () => {
  const calls = [call('Bash', { command: 'rm a.txt' }), call('Bash', { command: 'npm test' }), read];
  const { steps, changes } = run(calls, { disallowedTools: ['Bash(rm *)', 'Read(a.txt)'] });
  expect(steps.map(({ isError }) => isError)).toEqual([true, false, true]);
  expect(changes).toEqual([]);
});

test('any input gives a result or a tool error', async () => {
  const input = fc.record(
    { pattern: fc.string(), glob: fc.string(), path: fc.constantFrom('', 'src/tax', 7) },
    { requiredKeys: ['pattern'] },
  );
  await fc.assert(
    fc.property(fc.constantFrom(...stepKinds, 'Grep', 'Glob'), input, (tool, input) => {
      expect(last([{ tool, input }]).text).not.toBe('');
    }),
  );
});

test.each([
  [['Read(b.txt)'], false],
  [['Read(a.txt)'], true],
  [Array(300).fill('Read'), true],
])(
  'a newer model edits an unread file only if it could have read it: case %#',
  (disallowedTools, isError) => {
    const setup = builtinsSetupSchema.parse({
      files: { 'a.txt': 'one' },
      mustReadFirst: false,
      disallowedTools,
      calls: [{ tool: 'Edit', input: { file_path: '/repo/a.txt', old_string: 'one', new_string: 'two' } }],
    });
    expect(runSession(setup).steps[0].isError).toBe(isError);
  },
);

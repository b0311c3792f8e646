import { parse } from 'yaml';
import { blocksOf, optionsWhere, proveKeys } from './bank.ts';
import { sessionOn } from './builtins-session.ts';

const file_path = '/repo/file';
const edit = (old_string, new_string, replace_all = false) => ({
  tool: 'Edit',
  input: { file_path, old_string, new_string, replace_all },
});
const write = (content) => ({ tool: 'Write', input: { file_path, content } });
const textAfter = (file, calls) => sessionOn({ file }, calls).files.get('file');
const padding = Array.from({ length: 200 }, (_, line) => `# note ${line}\n`).join('');

/** Of the options whose calls leave the wanted text, the one that takes the fewest tokens. */
function cheapestThatWorks(question, before, wanted, plans) {
  const tokensOf = (id) => sessionOn({ file: before }, plans[id]).tokens;
  return optionsWhere(question, ({ id }) => id in plans && textAfter(before, plans[id]) === wanted)
    .toSorted((a, b) => tokensOf(a) - tokensOf(b))
    .slice(0, 1);
}

proveKeys('edit-refused', (question) => {
  const [file, call] = blocksOf(question);
  const { tool, ...input } = parse(call);
  const { steps, files } = sessionOn({ file }, [{ tool, input: { ...input, file_path } }]);
  const { goblin } = parse(files.get('file'));
  const outcomes = {
    first: goblin !== undefined && goblin.health !== parse(file).goblin.health,
    many: /Found \d+ matches/.test(steps[0].text),
    none: steps[0].text.includes('not found'),
    whole: goblin === undefined,
  };
  return optionsWhere(question, ({ id }) => outcomes[id]);
});

proveKeys('repeated-text', (question, position) => {
  const { from, to, places, others } = [
    {
      from: 'rate',
      to: 'night_rate',
      places: ['def night():\n  return @'],
      others: 'def day():\n  return rate',
    },
    { from: 'calc_ni_v1', to: 'calc_ni', places: ['a = @()', 'b = @()', 'c = @()'], others: '' },
    {
      from: 'tax',
      to: 'tax_due',
      places: ['@ = 0', 'net -= @', 'return @'],
      others: 'tax_code = "Income tax"',
    },
  ][position];
  const fileWith = (name) => [...places, others].join(`\n${padding}`).replaceAll('@', name);
  const anchored = places.map((place) => edit(place.replace('@', from), place.replace('@', to)));
  return cheapestThatWorks(question, fileWith(from), fileWith(to), {
    all: [edit(from, to, true)],
    anchor: anchored.slice(0, 1),
    ...(anchored.length > 1 && { each: anchored }),
    rewrite: [write(fileWith(to))],
  });
});

proveKeys('fine-table', (question, position) => {
  const { amount, fileWith, pattern } = [
    {
      amount: '0.50',
      pattern: 'adult\\s+0.50',
      fileWith: (fine) => `adult 0.50\nadult ${fine}\nadult 0.50\n`,
    },
    {
      amount: '17.35',
      pattern: 'atlas\\s+lost\\s+17.35',
      fileWith: (fine) => `${padding}atlas\tlost\t${fine}\n`,
    },
  ][position];
  return cheapestThatWorks(question, fileWith(amount), fileWith('9.00'), {
    line: [{ tool: 'Edit', input: { ...edit(amount, '9.00').input, line: 2 } }],
    regex: [edit(pattern, '9.00')],
    rewrite: [write(fileWith('9.00'))],
    shorter: [edit(amount, '9.00')],
  });
});

proveKeys(
  'making-the-change',
  (question, position) => {
    const setting = (value) => `MULTIPLIER = ${value}\n`;
    const copies = setting(1.25).repeat(position * 2);
    const fileWith = (value) => padding + copies + setting(value) + copies;
    return cheapestThatWorks(question, fileWith(1.25), fileWith(1.5), {
      edit: [edit(setting(1.25), setting(1.5))],
      rewrite: [write(fileWith(1.5))],
      write: [write(setting(1.5))],
    });
  },
  ['making-the-change-1', 'making-the-change-2'],
);

import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { loadQuestions, loadScenarios } from '../../content/questions.ts';
import { questionFormats } from './questions.ts';

const option = (id, correct) => ({ id, correct, text: `Use \`<${id}> & "x"\``, why: `Because ${id}.\u0007` });
const question = (id, key) => ({
  id,
  task: '2.3',
  points: ['2.3.4'],
  frame: 'exam',
  scenario: 'shop',
  stem: 'Which? <script>x</script> ]]>\n\n```json\n{\n\t"type": "any"\n}\n```',
  options: ['a', 'b', 'c', 'd'].map((name) => option(name, key.includes(name))),
});
const bank = {
  scenarios: [{ id: 'shop', title: 'The shop', text: 'It sells pans.' }],
  questions: [question('single', ['b']), question('triple', ['a', 'b', 'c'])],
};
const write = (format, from = bank) => questionFormats[format].write(from, 'A & B');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test('JSON has the public fields, for the whole bank', () => {
  expect(JSON.parse(write('json'))[0]).toEqual({
    ...bank.questions[0],
    scenario: 'The shop\n\nIt sells pans.',
  });
  const whole = JSON.parse(write('json', { questions: loadQuestions(), scenarios: loadScenarios() }));
  expect(whole).toHaveLength(loadQuestions().length);
  expect(new Set(whole.flatMap(Object.keys))).toEqual(
    new Set(['id', 'task', 'points', 'frame', 'family', 'scenario', 'stem', 'options']),
  );
});

test('Moodle XML uses fractions that Moodle allows, and escapes text twice so that it stays text', () => {
  const xml = write('moodle');
  expect(all(xml, /fraction="(.*?)"/g)).toEqual([
    '0',
    '100',
    '0',
    '0',
    '33.33333',
    '33.33333',
    '33.33333',
    '-100',
  ]);
  expect(all(xml, /<single>(.*?)</g)).toEqual(['true', 'false']);
  expect(xml).toMatch(
    /It sells pans.*&amp;lt;script&amp;gt;.*<feedback format="html"><text>Because a\.<\/text>/s,
  );
  expect(xml).not.toContain(']]>');
});

test('QTI gives full marks for exactly the key, and every feedback that it shows exists', () => {
  const [manifest, xml] = Object.values(unzipSync(write('qti'))).map((file) => strFromU8(file));
  const scoring = all(xml, /continue="No"><conditionvar>(.*?)<\/conditionvar>/gs).map((text) =>
    text.replace(/<\/?varequal.*?>/g, ''),
  );
  expect(scoring).toEqual(['single_b', '<and>triple_a\ntriple_b\ntriple_c\n<not>triple_d</not></and>']);
  expect(all(xml, /linkrefid="(.*?)"/g)).toEqual(all(xml, /<itemfeedback ident="(.*?)"/g));
  expect(manifest).toContain('type="imsqti_xmlv1p2"');
});

test('Anki gets a line of three fields for each note, with a front of its own', () => {
  const lines = write('anki', { questions: loadQuestions(), scenarios: loadScenarios() })
    .trimEnd()
    .split('\n');
  const { data, errors } = Papa.parse<string[]>(lines.slice(5).join('\n'), { delimiter: '\t' });
  expect([lines[0], lines.length - 5, errors]).toEqual(['#separator:Tab', loadQuestions().length, []]);
  expect(data.filter((fields) => fields.length !== 3)).toEqual([]);
  expect(new Set(data.map(([front]) => front)).size).toBe(data.length);
});

import { pick, type Random, seededRandom } from '../../sandbox/random.ts';
import type { ToolDefinition } from '../../sandbox/tools/definition.ts';
import { wordsOf } from '../../sandbox/tools/lint/words.ts';
import { type LabelledCase, noToolPrompts } from './own-cases.ts';

const JOINS = [', and also ', ' and ', ', and ', '. Also, ', '; ', ', plus ', '. And ', ', then ', '. '];
const VAGUE = [
  'Handles % requests.',
  'Gets % information.',
  'Does % stuff.',
  'A tool for %.',
  'Processes % data.',
];

const vagueText = ({ name }: ToolDefinition, random: Random): string =>
  pick(VAGUE, random).replace('%', wordsOf(name).at(-1) ?? '');

/** The right tool meets a rival with the same subject and parameters and a vague description. Neither name helps. */
function againstVagueTwin(item: LabelledCase, random: Random): LabelledCase {
  const tools = item.tools.flatMap((tool) =>
    tool.name === item.expected[0]
      ? [
          { ...tool, name: 'tool_1', description: vagueText(tool, random) },
          { ...tool, name: 'tool_2' },
        ]
      : [tool],
  );
  return { ...item, tools, expected: ['tool_2'] };
}

/** Claude still calls a tool when every description is poor. */
const withVagueDescriptions = (item: LabelledCase, random: Random): LabelledCase => ({
  ...item,
  tools: item.tools.map((tool) => ({ ...tool, description: vagueText(tool, random) })),
});

function joined(first: LabelledCase, second: LabelledCase, random: Random): LabelledCase {
  const join = pick(JOINS, random);
  const rest =
    join === '. ' ? second.prompt : second.prompt.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase());
  return {
    ...first,
    prompt: first.prompt.replace(/[.?!]$/, '') + join + rest,
    expected: [...first.expected, ...second.expected],
  };
}

/** Cases derived from the project's own, for situations that labs create and the collected cases lack. */
export function variationsOf(own: LabelledCase[]): LabelledCase[] {
  const random = seededRandom('variations');
  const single = own.filter(({ expected, system }) => expected.length === 1 && !system);
  const plain = single.filter(({ kind }) => kind !== 'paraphrase');
  // A calculator or a dictionary is a fair answer to some general questions.
  const specialised = single.filter(({ group }) => !/first-steps|reference-desk/.test(group));
  const tagged = (kind: string, cases: LabelledCase[]): LabelledCase[] =>
    cases.map((item) => ({ ...item, kind, arguments: undefined }));
  const partnersOf = (item: LabelledCase): LabelledCase[] =>
    plain.filter(({ group, expected }) => group === item.group && expected[0] !== item.expected[0]);
  return [
    ...tagged(
      'vague twin',
      single.filter(() => random() < 0.5).map((item) => againstVagueTwin(item, random)),
    ),
    ...tagged(
      'all vague',
      plain.filter(() => random() < 0.5).map((item) => withVagueDescriptions(item, random)),
    ),
    ...tagged(
      'joined',
      plain.map((item) => joined(item, pick(partnersOf(item), random), random)),
    ),
    ...tagged(
      'alone',
      single
        .filter(() => random() < 0.15)
        .map((item) => ({ ...item, tools: item.tools.filter(({ name }) => name === item.expected[0]) })),
    ),
    ...tagged(
      'no tool',
      noToolPrompts().map((prompt) => ({ ...pick(specialised, random), prompt, expected: [] })),
    ),
  ];
}

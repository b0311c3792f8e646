import { counted } from '../counted.ts';
import type { DrillItem } from '../drills/drill.ts';
import { pick, type Random, shuffled } from '../random.ts';
import { builtinsSetupSchema } from './schema.ts';
import { runSession } from './session.ts';

const PATH = 'settings.py';
const themes = [
  { word: 'limit', longer: 'limiter' },
  { word: 'port', longer: 'report' },
  { word: 'size', longer: 'resized' },
  { word: 'count', longer: 'account' },
];

function situation(random: Random): { text: string; old_string: string; replace_all: boolean } {
  const { word, longer } = pick(themes, random);
  const value = pick([10, 25, 80], random);
  const others = [
    `${longer} = None`,
    `print(${word})`,
    `# Set the ${word} here`,
    'debug = False',
    'name = "shop"',
  ];
  const text = [`${word} = ${value}`, ...shuffled(others, random).slice(0, 2)].join('\n');
  const anchors = [
    word,
    word,
    word,
    word,
    `${word} = ${value}`,
    `${word}=${value}`,
    `${word} = \\d+`,
    word.toUpperCase(),
  ];
  return { text, old_string: pick(anchors, random), replace_all: random() < 0.5 };
}

export function editQuestion(random: Random): DrillItem {
  const { text, old_string, replace_all } = situation(random);
  const file_path = `/repo/${PATH}`;
  const input = {
    file_path,
    old_string,
    new_string: old_string.includes('=') ? 'level = 5' : 'level',
    ...(replace_all && { replace_all }),
  };
  const calls = [
    { tool: 'Read', input: { file_path } },
    { tool: 'Edit', input },
  ];
  const { steps } = runSession(
    builtinsSetupSchema.parse({ repository: 'empty', files: { [PATH]: text }, calls }),
  );

  const matches = text.split(old_string).length - 1;
  const failed = steps.some(({ isError }) => isError);
  const found = `The exact text \`${old_string}\` occurs ${counted(matches, 'time')}.`;
  const options = [
    {
      id: 'one',
      text: 'It succeeds, and changes exactly one place',
      correct: !failed && matches === 1,
      rule: 'One place changes only when there is exactly one match. Edit never settles for the first of several.',
    },
    {
      id: 'several',
      text: 'It succeeds, and changes more than one place',
      correct: !failed && matches > 1,
      rule: 'Several places change when there are several matches and `replace_all` is set. Comments and longer words count.',
    },
    {
      id: 'not-unique',
      text: 'It fails, because the text is not unique',
      correct: failed && matches > 1,
      rule: 'This error needs several matches, in words or parts of words, and no `replace_all`.',
    },
    {
      id: 'not-found',
      text: 'It fails, because the text is not found',
      correct: failed && matches === 0,
      rule: 'This error means no match at all. Spaces and capitals count, and nothing is read as a regular expression.',
    },
  ];
  return {
    stem: `Claude has just read \`${PATH}\`:\n\n\`\`\`python\n${text}\n\`\`\`\n\nIt then calls Edit:\n\n\`\`\`json\n${JSON.stringify(input, null, 2)}\n\`\`\`\n\nWhat happens?`,
    options: options.map(({ rule, ...option }) => ({ ...option, why: `${found} ${rule}` })),
  };
}

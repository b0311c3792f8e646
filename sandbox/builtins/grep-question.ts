import type { DrillItem } from '../drills/drill.ts';
import { pick, type Random, shuffled } from '../random.ts';
import type { Files } from './files.ts';
import { grep } from './grep.ts';
import type { InputOf } from './inputs.ts';

type GrepInput = InputOf<'Grep'>;

function filesAbout(word: string): Files {
  return new Map([
    ['.gitignore', 'dist/'],
    ['dist/app.js', `${word}()`],
    ['docs/notes.md', `About ${word}`],
    ['src/api.ts', `${word}(order)`],
    ['src/flags.ts', `${word.toUpperCase()} = true`],
    [`src/${word}.ts`, 'export {}'],
  ]);
}

/** Each rival is what the engine returns once one wrong belief is made true. */
function rivals(input: GrepInput, files: Files): { text: string; why: string }[] {
  const run = (changes: Partial<GrepInput>, over = files): string =>
    grep({ ...input, ...changes }, { files: over }).text;
  const showsLines = input.output_mode === 'content';
  return [
    {
      text: run({ output_mode: showsLines ? undefined : 'content' }),
      why: showsLines
        ? 'Bare paths are the default, but this call asks for `content`.'
        : 'Matching lines come only with `output_mode: "content"`.',
    },
    {
      text: run({ '-i': !input['-i'] }),
      why: input['-i']
        ? 'With `-i`, the capitals in `src/flags.ts` match too.'
        : 'Grep is case-sensitive unless `-i` is set.',
    },
    {
      text: run({}, new Map([...files, ['.gitignore', '']])),
      why: 'Grep skips whatever `.gitignore` lists. Glob does not.',
    },
    {
      text: run({ type: undefined, path: undefined }),
      why: `This ignores the call's \`${input.type ? 'type' : 'path'}\`, which narrows the search.`,
    },
    { text: `src/${input.pattern}.ts`, why: "Grep never matches a file's name. That is Glob's job." },
  ];
}

export function grepQuestion(random: Random): DrillItem {
  const pattern = pick(['refund', 'invoice', 'retry', 'archive'], random);
  const files = filesAbout(pattern);
  const input: GrepInput = {
    pattern,
    ...pick([{}, {}, { type: 'ts' }, { path: 'src' }], random),
    ...pick([{}, { '-i': true }], random),
    ...pick([{}, {}, { output_mode: 'content' }, { output_mode: 'count' }] as const, random),
  };
  const { text, paths } = grep(input, { files });
  const shape = {
    content: 'each matching line',
    count: 'a count for each file',
    files_with_matches: 'only the paths, which is the default',
  };
  const key = {
    text,
    why: `Of the files searched, the text matches in ${paths.join(' and ')}. The call returns ${shape[input.output_mode ?? 'files_with_matches']}.`,
  };
  const wrong = shuffled(rivals(input, files), random).filter((rival) => rival.text !== text);
  const listing = [...files].map(([path, line]) => `${path.padEnd(19)}${line}`).join('\n');
  return {
    stem: `A repository holds six files of one line each:\n\n\`\`\`text\n${listing}\n\`\`\`\n\nWhat does Grep return for \`${JSON.stringify(input)}\`?`,
    options: shuffled([key, ...wrong.slice(0, 3)], random).map((option, index) => ({
      id: `result-${index + 1}`,
      text: option.text
        .split('\n')
        .map((line) => `\`${line}\``)
        .join(', '),
      correct: option === key,
      why: option.why,
    })),
  };
}

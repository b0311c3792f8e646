import { counted } from '../../counted.ts';
import { InputError } from '../../input-error.ts';
import { limits } from '../../limits.ts';
import { assertSize } from '../../read-json.ts';
import type { Workspace } from '../../workspace.ts';

/** A cases file for `toolwright eval`: one line for each prompt that has an expectation. */
export function exportCases({ tools, system, prompts }: Pick<Workspace, 'tools' | 'system' | 'prompts'>): {
  text: string;
  notes: string[];
} {
  const cases = prompts
    .map(({ text, ...expectation }, index) => ({ id: `prompt-${index + 1}`, prompt: text, ...expectation }))
    .filter(({ expected }) => expected !== undefined);
  if (cases.length === 0)
    throw new InputError('No prompt has an expected outcome yet. Set one, then export again.');
  const shared = { system: system || undefined, tools };
  assertSize(
    JSON.stringify(shared).length * cases.length,
    'The cases file, which repeats the tools on each line,',
    limits.bulkFileBytes,
  );
  const skipped = prompts.length - cases.length;
  return {
    text: cases.map((promptCase) => `${JSON.stringify({ ...promptCase, ...shared })}\n`).join(''),
    notes: skipped > 0 ? [`Left out ${counted(skipped, 'prompt')} with no expected outcome.`] : [],
  };
}

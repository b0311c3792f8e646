import type { PromptCase } from '../../workspace.ts';
import { isSame, valueAt } from '../edits.ts';

/** The ways in which the first call differs from the arguments that a prompt expects. Other keys are free. */
export function argumentMismatches(prompt: PromptCase, [call]: { input: unknown }[]): string[] {
  if (!call) return [];
  return Object.entries(prompt.arguments ?? {}).flatMap(([name, expected]) => {
    const given = valueAt(call.input, name);
    if (isSame(given, expected)) return [];
    return `${name} was ${JSON.stringify(given) ?? 'left out'}, expected ${JSON.stringify(expected)}`;
  });
}

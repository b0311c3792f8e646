import { toolsCalled } from '../../../sandbox/run/calls.ts';
import type { PromptOutcome } from './report.ts';
import { decisiveEvidence, unfinishedCall } from './verdicts.ts';

/**
 * The edit most likely to help. The mock never sees what a prompt expects, so its own suggestion can be
 * about the wrong tool; when the expectation was missed, the advice starts from that instead.
 */
export function adviceFor(outcome: PromptOutcome): string | undefined {
  const { selection, prompt, correct, mismatches } = outcome;
  if (mismatches.length > 0)
    return 'The tool is right. Say in the schema what the parameter takes: an enum for a fixed set, or a format with an example.';
  if (!selection || (correct && !selection.tooClose)) return undefined;
  const called = toolsCalled(outcome);
  const missed = prompt.expected?.find((tool) => !called.includes(tool));
  const intruder = prompt.expected && called.find((tool) => !prompt.expected?.includes(tool));
  const unfinished = unfinishedCall(outcome);

  if (!missed && !intruder) return selection.suggestion;
  if (missed && !selection.candidates.some(({ tool }) => tool === missed)) {
    return `The model cannot call ${missed} here. Add that tool, or check tool_choice.`;
  }
  if (decisiveEvidence(outcome).some(({ source }) => source === 'system')) return selection.suggestion;
  if (unfinished && unfinished.tool === missed) {
    return `The tool is right, but the mock found no ${unfinished.missing.join(' or ')} in the prompt. Describe that parameter with an example, or make it optional.`;
  }
  if (!missed) return `Say in the description of ${intruder} that it is not for requests like this one.`;
  const claim = `Say in the description of ${missed} that it handles requests like this one`;
  return intruder
    ? `${claim}. Then have ${intruder} say that it does not, and name ${missed}.`
    : `${claim}, with an example.`;
}

import { argumentMismatches } from '../../../sandbox/labs/selection/arguments.ts';
import type { SuiteResult, SuiteRun } from '../../../sandbox/run/suite.ts';
import { withTopCandidates } from '../../../sandbox/run/top-candidates.ts';
import type { TokenUsage } from '../../../sandbox/run/usage.ts';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import { validateValue } from '../../../sandbox/tools/json-schema.ts';

export interface CheckedCall {
  tool: string;
  input: unknown;
  /** The ways in which the arguments break the tool's schema. */
  problems: string[];
}

export interface PromptOutcome
  extends Pick<SuiteResult, 'prompt' | 'text' | 'correct' | 'failure' | 'selection'> {
  calls: CheckedCall[];
  /** How the right tool's arguments differ from those that the prompt expects. */
  mismatches: string[];
}

/** A suite run without the requests and unlikely candidates, which are too bulky to send to the page. */
export interface Report extends Pick<SuiteRun, 'total' | 'cancelled' | 'stoppedBy'> {
  outcomes: PromptOutcome[];
  usage: TokenUsage;
}

const CANDIDATES_SHOWN = 4;

export function reportOf(
  { results, total, cancelled, stoppedBy, usage }: SuiteRun,
  tools: ToolDefinition[],
): Report {
  const schemas = new Map(tools.map(({ name, input_schema }) => [name, input_schema ?? {}]));
  const outcomes = results.map(({ prompt, text, correct, failure, selection, calls }) => ({
    prompt,
    text,
    correct,
    mismatches: correct ? argumentMismatches(prompt, calls) : [],
    failure,
    selection:
      selection &&
      withTopCandidates(selection, CANDIDATES_SHOWN, [
        ...(prompt.expected ?? []),
        ...calls.map(({ tool }) => tool),
      ]),
    calls: calls.map(({ tool, input }) => ({
      tool,
      input,
      problems: validateValue(schemas.get(tool) ?? {}, input).map(({ message }) => message),
    })),
  }));
  return { outcomes, total, cancelled, stoppedBy, usage };
}

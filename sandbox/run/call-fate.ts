import { argumentMismatches } from '../labs/selection/arguments.ts';
import { validateValue } from '../tools/json-schema.ts';
import type { PromptCase, Workspace } from '../workspace.ts';
import type { Call } from './calls.ts';

/** The places where a call can go wrong, in order. `tool_choice` governs the first alone. */
type Layer = 'selection' | 'arguments' | 'authorisation' | 'execution' | 'outcome' | 'answer';

export interface Verdict {
  status: 'passed' | 'failed' | 'unchecked' | 'not reached';
  note: string;
}

export interface TracedCall extends Call {
  /** What went back to the model. */
  result: { content: string; isError: boolean };
  fate: Record<Layer, Verdict>;
}

export interface CallContext {
  workspace: Workspace;
  prompt: PromptCase;
  /** A prompt's expectation is about the first reply, so it cannot fault a later call. */
  isFirstTurn: boolean;
  /** Required parameters for which the mock had no value. */
  invented: string[];
  denied: string[];
}

const passed = (note: string): Verdict => ({ status: 'passed', note });
const failed = (note: string): Verdict => ({ status: 'failed', note });
const notReached: Verdict = { status: 'not reached', note: 'The call stopped at an earlier layer.' };

function selectionVerdict({ tool }: Call, { prompt: { expected }, isFirstTurn }: CallContext): Verdict {
  if (!expected) return { status: 'unchecked', note: 'This prompt names no expected tool.' };
  if (expected.includes(tool)) return passed('This is an expected tool.');
  if (!isFirstTurn) return { status: 'unchecked', note: 'The expectation covers the first turn only.' };
  return failed(`Expected ${expected.join(' and ') || 'an answer in text'}.`);
}

function valuesVerdict(call: Call, { prompt, invented, isFirstTurn }: CallContext): Verdict {
  if (invented.length > 0)
    return failed(`The conversation holds no ${invented.join(' or ')}, so the model made it up.`);
  const isExpected = isFirstTurn && prompt.expected?.length === 1 && prompt.expected[0] === call.tool;
  const mismatches = isExpected ? argumentMismatches(prompt, [call]) : [];
  if (mismatches.length > 0) return failed(`Valid, but ${mismatches.join('; ')}.`);
  return passed('The arguments satisfy the schema.');
}

/** Plays the part of the learner's code: validates a call, authorises it and returns its canned result. */
export function executeCall(call: Call, context: CallContext): TracedCall {
  const { tools, results } = context.workspace;
  const fate: TracedCall['fate'] = {
    selection: selectionVerdict(call, context),
    arguments: notReached,
    authorisation: notReached,
    execution: notReached,
    outcome: notReached,
    answer: notReached,
  };
  const stopAt = (layer: Layer, content: string): TracedCall => ({
    ...call,
    result: { content, isError: true },
    fate: { ...fate, [layer]: failed(content) },
  });

  const tool = tools.find(({ name }) => name === call.tool);
  if (!tool) return stopAt('selection', `There is no tool called ${call.tool}.`);
  const problems = validateValue(tool.input_schema ?? {}, call.input);
  if (problems.length > 0)
    return stopAt('arguments', `Invalid arguments: ${problems.map(({ message }) => message).join(' ')}`);
  fate.arguments = valuesVerdict(call, context);
  if (context.denied.includes(call.tool))
    return stopAt('authorisation', `Permission to use ${call.tool} was denied.`);
  fate.authorisation = passed('Your code allowed the call. The API has no permission step.');

  const canned = Object.hasOwn(results, call.tool) ? results[call.tool] : undefined;
  fate.execution = passed(
    canned ? 'The tool ran.' : 'No result is set for this tool, so it returned a bare success.',
  );
  fate.outcome = canned?.isError
    ? failed('The tool reported an error.')
    : passed('The tool reported success.');
  return {
    ...call,
    fate,
    result: { content: canned?.content ?? '{"ok": true}', isError: canned?.isError ?? false },
  };
}

export const answerVerdict = (answered: boolean): Verdict =>
  answered
    ? passed('The model read the result and answered. Whether the answer is right is not checked.')
    : failed('The run ended with no answer for the user.');

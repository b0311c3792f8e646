import type { Message } from '../sequence.ts';
import { type Action, decide, rightAction } from './policy.ts';
import { type Reading, readResult } from './read-result.ts';
import type { Outcome, Situation, ToolResult } from './schema.ts';
import { plainWords } from './split-text.ts';

const AGENT_ATTEMPTS = 3;

export interface OutcomeRun {
  reading: Reading;
  action: Action;
  /** Labels of the details that the result leaves out. */
  missing: string[];
  /** The result's first passage that is free of backend jargon. */
  explanation?: string;
  /** The agent did the right thing and had what it needed to finish. */
  recovered: boolean;
  verdict: string;
  messages: Message[];
}

type Decision = Pick<OutcomeRun, 'reading' | 'action' | 'missing' | 'explanation'>;

const spaced = (text: string): string =>
  ` ${plainWords(text)
    .match(/\p{L}+|\p{N}+/gu)
    ?.join(' ')} `;
const mentions = (text: string, phrases: string[]): boolean =>
  phrases.some((phrase) => spaced(text).includes(spaced(phrase)));

const truths: Record<Situation, string> = {
  success: 'The call had worked.',
  empty: 'The call had worked, and its answer was “none”.',
  transient: 'The fault was passing, and a retry after a pause would have worked.',
  validation: 'Only the input was wrong, and a corrected call would have worked.',
  business: 'A rule forbids this, and the user needed to hear which.',
  permission: 'It lacks access, so the work needed to go to someone who has it.',
};

const deeds: Record<Action, string> = {
  answer: 'took the result as a success',
  'report-none': 'reported that there is nothing',
  retry: 'waited and tried again',
  correct: 'changed its input and called again',
  explain: 'told the user that a rule forbids it',
  escalate: 'handed the work to a person',
  'give-up': 'gave up without knowing what else to do',
  guess: 'could not tell what had gone wrong, so it repeated the call and apologised',
};

function verdictOf({ situation }: Outcome, { action, missing, explanation }: Decision): string | undefined {
  if (action !== rightAction[situation]) return `The agent ${deeds[action]}. ${truths[situation]}`;
  if (missing.length > 0)
    return `The agent ${deeds[action]}, but the result leaves out ${missing.join(' and ')}.`;
  if (action === 'explain' && !explanation)
    return 'The agent knows that a rule applies, but has no plain sentence to pass on.';
  return undefined;
}

function messagesOf(
  outcome: Outcome,
  { reading, action, explanation }: Decision,
  recovered: boolean,
): Message[] {
  const call = (text: string, isCode = false): Message => ({ from: 'Agent', to: 'Tool', text, isCode });
  const reply = (text: string): Message => ({ from: 'Agent', to: 'User', text });
  const returned = (text: string, isError: boolean): Message => ({
    from: 'Tool',
    to: 'Agent',
    text,
    isError,
  });
  const again = returned('The same result', reading.flagged);
  const works = [returned('The call succeeds', false), reply('Here is what you asked for.')];
  const apology = reply('Sorry, something went wrong. I cannot help with that now.');
  const isPassing = outcome.situation === 'transient';
  const vainRetries = Array.from({ length: AGENT_ATTEMPTS - 1 }, () => [
    call('The same call, after a pause'),
    again,
  ]);
  const endings: Record<Action, Message[]> = {
    answer: [reply('That went through.')],
    'report-none': [reply('I checked, and there are none.')],
    retry: isPassing ? [call('The same call, after a pause'), ...works] : [...vainRetries.flat(), apology],
    correct: recovered
      ? [call('The call, corrected'), ...works]
      : [call('The call, with a guessed change'), again, apology],
    explain: [reply(explanation ?? 'That is not allowed, and I cannot tell you why.')],
    escalate: [reply('I cannot do this myself, so I have passed it to someone who can.')],
    'give-up': [apology],
    guess: [call('The same call, at once'), again, apology],
  };
  return [
    { from: 'User', to: 'Agent', text: outcome.request },
    call(`${outcome.tool}(${JSON.stringify(outcome.input)})`, true),
    { ...returned(reading.text || '(no text)', reading.flagged), isCode: true },
    ...endings[action],
  ];
}

/** The agent chooses from the result alone; the outcome then decides what its choice leads to. */
export function runOutcome(outcome: Outcome, result: ToolResult): OutcomeRun {
  const reading = readResult(result);
  const decision: Decision = {
    reading,
    action: decide(reading),
    missing: outcome.details.filter(({ anyOf }) => !mentions(reading.text, anyOf)).map(({ label }) => label),
    explanation: reading.messages
      .map((message) =>
        message
          .split(/(?<=[.!?])\s/)
          .filter((sentence) => !outcome.internals.some((term) => sentence.includes(term)))
          .join(' '),
      )
      .find((message) => message.split(' ').length >= 4),
  };
  const fault = verdictOf(outcome, decision);
  return {
    ...decision,
    recovered: !fault,
    verdict: fault ?? `The agent ${deeds[decision.action]}.`,
    messages: messagesOf(outcome, decision, !fault),
  };
}

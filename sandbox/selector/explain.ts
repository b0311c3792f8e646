import { listOf, quote } from '../tools/wording.ts';
import type { Ranked } from './rank.ts';
import type { Ruling } from './rules/apply.ts';
import type { Rule } from './rules/read.ts';
import type { Candidate, PlannedCall, Selection } from './types.ts';
import { cosine } from './vectors.ts';

export interface Verdict {
  ruling: Ruling;
  rules: Rule[];
  calls: PlannedCall[];
  candidates: Candidate[];
  noCallProbability: number;
  tooClose: boolean;
}

const ALIKE = 0.75;
const VAGUE = 0.75;
const SURE = 0.9;

const nameOf = ({ tool }: Ranked): string => tool.profile.name;

function whyChosen({ tool, evidence }: Candidate): string {
  const [strongest] = evidence.filter(({ weight }) => weight > 0);
  if (!strongest) return `Nothing favours ${tool} over the others.`;
  if (strongest.source === 'name') return `${tool} fits best, mostly through its name.`;
  if (strongest.source === 'parameter') return `${tool} fits best, mostly through its parameters.`;
  if (strongest.source === 'system') return `The system prompt asks for ${tool}: ${quote(strongest.text)}`;
  if (strongest.tool !== tool) return `${strongest.tool} sends this job to ${tool}: ${quote(strongest.text)}`;
  return `${tool} fits best because it says ${quote(strongest.text)}`;
}

function reasonFor({
  ruling: { override },
  calls,
  candidates: [top, second],
  noCallProbability,
  tooClose,
}: Verdict): string {
  const [call] = calls;
  if (!top) return 'There are no tools to call.';
  if (override && !call) return `The system prompt forbids ${override.favoured}, so the answer is in text.`;
  if (calls.length > 1)
    return `The prompt holds ${calls.length} separate requests, for ${listOf([...new Set(calls.map(({ tool }) => tool))])}.`;
  if (!call)
    return tooClose
      ? `Too close to call between ${top.tool} and an answer in text.`
      : 'No tool fits the request, so the answer is in text.';
  const isRivalATool = second && second.probability > noCallProbability;
  const why = tooClose
    ? `Too close to call between ${top.tool} and ${isRivalATool ? second.tool : 'an answer in text'}.`
    : whyChosen(top);
  return call.missing.length > 0 ? `${why} The request has no value for ${listOf(call.missing)}.` : why;
}

function suggestionFor({ ruling: { override, ranked }, calls, candidates }: Verdict): string | undefined {
  const [top, rival] = ranked;
  if (override) return `If that was not intended, remove or narrow the rule ${quote(override.rule.quote)}`;
  if (!top || calls.length > 1) return undefined;
  const name = nameOf(top);
  if (calls.length === 0)
    return `If a tool should handle this, say so in its description, with an example request. The nearest is ${name}.`;
  const pair = rival && (candidates[0]?.probability ?? 0) < SURE ? [top, rival] : [top];
  const stuffed = pair.find(({ claim }) => claim?.kind === 'keywords');
  if (stuffed)
    return `Replace the keyword list in ${nameOf(stuffed)} with a sentence that says what it does and when to use it.`;
  const vague = pair.filter(({ features }) => features.vagueness >= VAGUE).map(nameOf);
  if (vague.length > 0)
    return `Expand ${listOf(vague)}: say what the tool takes, what it returns and when to use it.`;
  if (!rival) return undefined;
  if (cosine(top.tool.summary, rival.tool.summary) >= ALIKE) {
    return `${name} and ${nameOf(rival)} read alike. Say in each what it does not handle, and name the other.`;
  }
  return `If this is a job for ${nameOf(rival)}, describe such requests there, and have ${name} disown them and name it.`;
}

function ruleNotesFor({ ruling: { override }, rules, calls: [call] }: Verdict): string[] {
  const unclear = new Set(rules.filter(({ effect }) => effect === 'unclear').map((rule) => rule.quote));
  const notes = [...unclear].map(
    (text) => `The mock did not understand the rule ${quote(text)} and ignored it. Claude may follow it.`,
  );
  if (!override) return notes;
  const otherwise = call?.tool === override.favoured ? 'an answer in text' : override.favoured;
  return [
    `The rule ${quote(override.rule.quote)} overrode the descriptions, which favour ${otherwise}.`,
    ...notes,
  ];
}

export function explain(verdict: Verdict): Pick<Selection, 'reason' | 'rival' | 'suggestion' | 'ruleNotes'> {
  const { calls, candidates, ruling } = verdict;
  const uncalled = (tool?: string): boolean =>
    tool !== undefined && !calls.some((call) => call.tool === tool);
  return {
    reason: reasonFor(verdict),
    rival: [ruling.override?.favoured, ...candidates.map(({ tool }) => tool)].find(uncalled),
    suggestion: suggestionFor(verdict),
    ruleNotes: ruleNotesFor(verdict),
  };
}

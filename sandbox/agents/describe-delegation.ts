import type { Message } from '../sequence.ts';
import { shortName } from './catalogue.ts';
import type { Delegation } from './delegate.ts';
import { COORDINATOR } from './schema.ts';
import { fateLabels } from './walk.ts';

export function describeDelegation({ request, handedTo, worker, tool }: Delegation): string {
  if (!tool) return 'No subagent can take it.';
  const used = `${worker} calls ${shortName(tool.name)}`;
  if (request.from === undefined) return `${used}.`;
  return handedTo ? `Back through the coordinator: ${used}.` : `${used}, with no hand-back.`;
}

/** Subagents never talk to each other, so a hand-back goes up to the coordinator and down again. */
export function sequenceOf({ request, handedTo, worker, tool, walk }: Delegation): Message[] {
  const asker = request.from ?? 'User';
  const opening = { from: asker, to: COORDINATOR, text: request.text };
  if (!worker || !tool || !walk) return [opening];
  const call = [
    { from: worker, to: 'Tools', text: shortName(tool.name), isCode: true },
    { from: 'Tools', to: worker, text: fateLabels[walk.fate], isError: walk.fate !== 'runs' },
  ];
  if (!handedTo) return call;
  return [
    opening,
    { from: COORDINATOR, to: worker, text: `Agent(${worker})`, isCode: true },
    ...call,
    { from: worker, to: COORDINATOR, text: 'Final message' },
    { from: COORDINATOR, to: asker, text: request.from ? 'Restarted, with the answer' : 'Answer' },
  ];
}

import type { Client } from '@modelcontextprotocol/client';
import { estimateTokens } from '../../api/tokens.ts';
import { parametersOf } from './features.ts';
import type { Exploration, McpServerSetup } from './schema.ts';
import { send } from './send.ts';

export interface Search {
  question: string;
  /** The tool calls made, such as `describe_table(orders)`. */
  calls: string[];
  /** The record that the agent settled on. */
  found?: string;
}

export interface ExplorationOutcome {
  /** The resources that were in the context from the start. */
  attached: string[];
  attachedText: string;
  attachedTokens: number;
  searches: Search[];
}

const mentions = (text: string, phrase: string): boolean => text.toLowerCase().includes(phrase.toLowerCase());

/** The names that a text gives, with those on a line that mentions the phrase set apart. */
function namesIn(text: string, names: Set<string>, phrase: string): { likely: string[]; all: string[] } {
  const named = (part: string): string[] => (part.match(/\w+/g) ?? []).filter((word) => names.has(word));
  return {
    likely: text
      .split('\n')
      .filter((line) => mentions(line, phrase))
      .flatMap(named),
    all: named(text),
  };
}

/**
 * A stand-in for a model, going only by the text that it has been given. It opens the records whose
 * line mentions what it wants, lists the records if it has no such lead, and then opens each in turn.
 */
async function search(
  client: Client,
  setup: McpServerSetup,
  { listTool, detailTool, key }: Exploration,
  { text: question, lookingFor }: Exploration['questions'][number],
  context: string,
): Promise<Search> {
  const names = new Set(setup.records.flatMap((record) => record[key] ?? []));
  const isTool = (name: string): boolean =>
    setup.features.some((feature) => feature.name === name && feature.kind === 'tool');
  const calls: string[] = [];
  let known = namesIn(context, names, lookingFor);
  if (known.likely.length === 0 && isTool(listTool)) {
    calls.push(`${listTool}()`);
    known = namesIn(`${context}\n${(await send(client, setup, listTool, {})).text}`, names, lookingFor);
  }
  for (const name of isTool(detailTool) ? new Set([...known.likely, ...known.all]) : []) {
    calls.push(`${detailTool}(${name})`);
    const { outcome, text } = await send(client, setup, detailTool, { [key]: name });
    if (outcome === 'result' && mentions(text, lookingFor)) return { question, calls, found: name };
  }
  return { question, calls };
}

/** Each question starts a fresh conversation, which holds only the attached resources. */
export async function explore(client: Client, setup: McpServerSetup): Promise<ExplorationOutcome> {
  const attached = setup.features
    .filter(
      (feature) => feature.kind === 'resource' && feature.attached && parametersOf(feature).length === 0,
    )
    .map(({ name }) => name);
  const texts: string[] = [];
  for (const name of attached) texts.push((await send(client, setup, name, {})).text);
  const context = texts.join('\n');
  const searches: Search[] = [];
  const { exploration } = setup;
  if (exploration) {
    for (const question of exploration.questions)
      searches.push(await search(client, setup, exploration, question, context));
  }
  return { attached, attachedText: context, attachedTokens: estimateTokens(context), searches };
}

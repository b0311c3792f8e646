import { stemmer } from 'stemmer';
import type { ToolDefinition } from '../tools/definition.ts';
import { dot, softmax } from './maths.ts';
import type { Embed, PlannedCall, Selection, SelectionRequest } from './types.ts';

const stems = (text: string): string[] => (text.toLowerCase().match(/[a-z]{4,}/g) ?? []).map(stemmer);

async function similarity(prompt: string, text: string, embed?: Embed): Promise<number> {
  const wanted = stems(prompt);
  const offered = new Set(stems(text));
  const shared = wanted.filter((stem) => offered.has(stem)).length / Math.max(1, wanted.length);
  return embed ? 0.8 * dot(await embed(prompt), await embed(text)) + 0.2 * shared : shared;
}

/** The call that the prompt asks of one tool. */
export function planCall(tool: ToolDefinition, prompt: string): PlannedCall {
  const { required = [], properties = {} } = (tool.input_schema ?? {}) as {
    required?: string[];
    properties?: Record<string, { type?: string; enum?: unknown[] }>;
  };
  const valueFor = (name: string): unknown =>
    properties[name]?.enum?.[0] ??
    (properties[name]?.type === 'string' ? prompt : Number(/\d+/.exec(prompt)?.[0] ?? 0));
  return {
    tool: tool.name,
    input: Object.fromEntries(required.map((name) => [name, valueFor(name)])),
    missing: [],
  };
}

export async function select(request: SelectionRequest, embed?: Embed): Promise<Selection> {
  const { tools, prompt, mode } = request;
  const scores: number[] = [];
  for (const tool of tools) {
    scores.push(20 * (await similarity(prompt, `${tool.name} ${tool.description ?? ''}`, embed)));
  }
  const [noCallProbability = 0, ...shares] = softmax([
    mode === 'auto' || !tools.length ? 3 : -Infinity,
    ...scores,
  ]);
  const candidates = tools
    .map((tool, index) => ({
      tool: tool.name,
      probability: shares[index] ?? 0,
      evidence: [
        {
          source: 'description' as const,
          tool: tool.name,
          text: tool.description ?? '',
          weight: scores[index] ?? 0,
          note: 'Resembles the request.',
        },
      ],
    }))
    .sort((a, b) => b.probability - a.probability);
  const [best, rival] = candidates;
  const chosen = tools.find(({ name }) => name === best?.tool && best.probability > noCallProbability);
  return {
    calls: chosen ? [planCall(chosen, prompt)] : [],
    candidates,
    noCallProbability,
    tooClose: Math.max(best?.probability ?? 0, noCallProbability) < 0.55,
    provisional: !embed,
    reason: chosen ? `${chosen.name} is the closest match.` : 'No tool fits the request.',
    rival: rival?.tool,
    ruleNotes: [],
  };
}

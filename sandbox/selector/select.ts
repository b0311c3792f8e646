import type { ToolDefinition } from '../tools/definition.ts';
import { fillArguments } from './arguments/fill.ts';
import { callOf, callOfPart, callsForListedValues, separateRequests } from './calls.ts';
import { type EmbeddedPrompt, embedPrompt, embedTool, inTurn } from './embedded.ts';
import { evidenceReader } from './evidence.ts';
import { explain } from './explain.ts';
import { lexicalEmbed } from './lexical-embed.ts';
import { softmax } from './maths.ts';
import { partsOf } from './parallel.ts';
import { profilesOf } from './profile.ts';
import { type Ranking, rank, type Weights } from './rank.ts';
import { applyRules, type Ruling } from './rules/apply.ts';
import { withToolResolved } from './rules/match.ts';
import { readRules } from './rules/read.ts';
import { toolNamesOf } from './text/mentions.ts';
import { readPrompt } from './text/prompt.ts';
import type { Embed, PlannedCall, Selection, SelectionRequest } from './types.ts';
import fitted from './weights.json' with { type: 'json' };

/** An outcome less likely than this is "too close to call". */
export const CONFIDENT = 0.55;

/** The call that the prompt asks of one tool, for when the choice of tool is forced or sampled. */
export function planCall(tool: ToolDefinition, prompt: string): PlannedCall {
  const [{ parameters = [], vocabulary = new Set<string>() } = {}] = profilesOf([tool]);
  const { input, missing } = fillArguments(parameters, readPrompt(prompt), vocabulary);
  return { tool: tool.name, input, missing };
}

/** `select` with any weights, so that they can be cross-validated. */
export async function selectWith(
  request: SelectionRequest,
  embed: Embed,
  weights: Weights,
): Promise<Selection> {
  const { system = '', mode, parallel = true, called = [] } = request;
  const tools = await inTurn(profilesOf(request.tools), (profile) => embedTool(profile, embed));
  const written = system ? readRules(system, toolNamesOf(request.tools)) : [];
  const rules = (await inTurn(written, (rule) => withToolResolved(rule, tools, embed))).flat();
  const ruled = (ranking: Ranking, prompt: EmbeddedPrompt): Promise<Ruling> =>
    applyRules(ranking, rules, prompt, called, embed);

  const whole = await embedPrompt(request.prompt, embed);
  const ranking = rank(whole, tools, weights);
  const ruling = await ruled(ranking, whole);
  const [top] = ruling.ranked;

  const requests = parallel
    ? separateRequests(await partsOf(whole.prompt.text, ranking, weights, embed), whole, weights)
    : [];
  const several = await inTurn(requests.length > 1 ? requests : [], async (part) => {
    const { ranked, callProbability, override } = await ruled(part, part.request);
    return override && callProbability <= 0.5
      ? []
      : [callOfPart({ ...part, top: ranked[0] ?? part.top }, ruling.ranked)];
  });
  const isCertain = top && (mode === 'any' || several.flat().length > 0);
  const callProbability = isCertain ? 1 : ruling.callProbability;

  function singleRequest(): PlannedCall[] {
    if (!top || callProbability <= 0.5) return [];
    // A rule that overrules the descriptions is obeyed even when the request lacks the tool's values.
    if (ruling.override) return [{ ...callOf(top), missing: [] }];
    return parallel ? callsForListedValues(top, whole.prompt) : [callOf(top)];
  }
  const calls = several.flat().length > 0 ? several.flat() : singleRequest();

  const shares = softmax(ruling.ranked.map(({ score }) => score));
  const evidenceFor = evidenceReader(ruling.ranked, weights.ranker, ruling.pushes);
  const candidates = ruling.ranked.map((item, index) => ({
    tool: item.tool.profile.name,
    probability: callProbability * (shares[index] ?? 0),
    evidence: evidenceFor(item),
  }));
  const noCallProbability = 1 - callProbability;
  const confidence = calls.length > 0 ? (candidates[0]?.probability ?? 0) : noCallProbability;
  const tooClose = several.flat().length === 0 && confidence < CONFIDENT;
  const provisional = embed === lexicalEmbed;
  return {
    calls,
    candidates,
    noCallProbability,
    tooClose,
    provisional,
    ...explain({ ruling, rules, calls, candidates, noCallProbability, tooClose }),
  };
}

/** Which tool the mock would call, how sure it is and why. Without an encoder it matches words alone. */
export const select = (request: SelectionRequest, embed?: Embed): Promise<Selection> =>
  embed ? selectWith(request, embed, fitted.encoder) : selectWith(request, lexicalEmbed, fitted.lexical);

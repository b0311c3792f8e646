import { type Filling, fillArguments } from './arguments/fill.ts';
import type { EmbeddedPrompt, EmbeddedTool } from './embedded.ts';
import { best, largest, mean, rounded, sum } from './maths.ts';
import type { Claim } from './text/description.ts';
import { stemOf, stemsOf } from './text/words.ts';
import type { Embedding } from './types.ts';
import { closeness, cosine, coverage, phraseMatch, weightedMean } from './vectors.ts';

/** Each feature, and whether it may attract (1) or repel (-1). Fitting keeps to these signs, so explanations make sense. */
export const FEATURE_SIGNS = {
  summary: 1,
  verbatim: 1,
  bestClaim: 1,
  claimCovered: 1,
  promptCovered: 1,
  sharedWords: 1,
  nameCovered: 1,
  nameWeakestWord: 1,
  sameAction: 1,
  wrongAction: -1,
  parameters: 1,
  valuesUsed: 1,
  optionNamed: 1,
  valuesMissing: -1,
  valuesGuessed: -1,
  textComposed: -1,
  nameSpelt: 1,
  vagueness: -1,
  disowned: -1,
  redirected: 1,
} as const;

export type Features = Record<keyof typeof FEATURE_SIGNS, number>;

/** A sentence in some tool's description that bears on this tool. */
export interface Source {
  tool: string;
  quote: string;
}

export interface Reading {
  tool: EmbeddedTool;
  features: Features;
  filling: Filling;
  claim?: Claim;
  disownedBy?: Source;
  redirectedBy?: Source;
}

/** Stuffed keywords count for this share of what a sentence would. */
const KEYWORD_DISCOUNT = 0.55;
/** Below this, a disowned job has nothing to do with the prompt. */
const RELATED = 0.3;
/** When a prompt fits a claim and an exclusion equally, the exclusion wins by this much. */
const EXCLUSION_EDGE = 0.1;

interface Scored extends Reading {
  /** How well the prompt fits the best thing that the tool claims. */
  ownMatch: number;
}

function sharedWords({ stems }: EmbeddedPrompt['prompt'], tools: EmbeddedTool[]): number[] {
  const rarities = [...stems].map((stem): [string, number] => {
    const holders = tools.filter(({ profile }) => profile.vocabulary.has(stem)).length;
    return [stem, rounded(Math.log(1 + (tools.length + 1) / (holders + 1)))];
  });
  const total = sum(rarities.map(([, rarity]) => rarity)) || 1;
  return tools.map(
    ({ profile }) =>
      sum(rarities.map(([stem, rarity]) => (profile.vocabulary.has(stem) ? rarity : 0))) / total,
  );
}

function scoreAlone({ prompt, verbatim, gist }: EmbeddedPrompt, tool: EmbeddedTool, shared: number): Scored {
  const { profile } = tool;
  const claims = tool.claims.map((claim) => {
    const discount = claim.kind === 'keywords' ? KEYWORD_DISCOUNT : 1;
    return { claim, similarity: discount * cosine(gist, claim.meaning), discount };
  });
  // Word-by-word matching is the costly part, and only the closest claims can win it.
  const closest = claims
    .toSorted((a, b) => b.similarity - a.similarity)
    .slice(0, 2)
    .map((item) => ({ ...item, covered: item.discount * coverage(item.claim.meaning.words, gist.words) }));
  const top = best(closest, ({ similarity, covered }) => similarity + covered);
  const summary = cosine(gist, tool.summary);
  const nameWords = closeness(tool.label?.words ?? [], gist.words);
  const claimCovered = top ? largest(closest.map(({ covered }) => covered)) : mean(nameWords);
  const filling = fillArguments(profile.parameters, prompt, profile.vocabulary);
  const [wanted, offered] = [prompt.action, profile.action];
  const keywords = tool.claims.filter(({ kind }) => kind === 'keywords');
  const lifted = (value: number, measure: (meaning: Embedding) => number): number =>
    largest(
      keywords.map(({ meaning }) => KEYWORD_DISCOUNT * measure(meaning)),
      value,
    );
  const features: Features = {
    summary: lifted(summary, (meaning) => cosine(gist, meaning)),
    verbatim: lifted(cosine(verbatim, tool.summary), (meaning) => cosine(verbatim, meaning)),
    bestClaim: closest[0]?.similarity ?? summary,
    claimCovered,
    promptCovered: lifted(coverage(gist.words, tool.summary.words), ({ words }) =>
      coverage(gist.words, words),
    ),
    sharedWords: shared,
    nameCovered: nameWords.length > 0 ? weightedMean(tool.label?.words ?? [], nameWords) : claimCovered,
    nameWeakestWord: nameWords.length > 0 ? Math.min(...nameWords) : claimCovered / 2,
    sameAction: Number(wanted !== undefined && wanted === offered),
    wrongAction: Number(
      wanted !== undefined &&
        offered !== undefined &&
        wanted !== offered &&
        ![wanted, offered].includes('compute'),
    ),
    parameters: tool.parameters ? cosine(verbatim, tool.parameters) : summary * 0.7,
    valuesUsed: Math.min(
      2,
      sum([...filling.matches].map(([{ required }, { fit }]) => Math.min(1, fit / 6) * (required ? 1 : 0.6))),
    ),
    optionNamed: Math.min(1, filling.chosen),
    valuesMissing: Math.min(2, filling.missing.length),
    valuesGuessed: Math.min(2, filling.guessed),
    textComposed: Math.min(1, filling.composed),
    nameSpelt: mean(stemsOf(profile.label).map((stem) => Number(prompt.stems.has(stem)))),
    vagueness: profile.vagueness,
    disowned: 0,
    redirected: 0,
  };
  return {
    tool,
    features,
    filling,
    claim: top?.claim,
    ownMatch: top ? (top.similarity + top.covered) / 2 : summary,
  };
}

/** Moves a job from the tool that is said not to do it to the tool that is said to. */
function handOver(match: number, source: Source, from: Scored, to?: Scored): void {
  const strength = match - Math.max(RELATED, from.ownMatch - EXCLUSION_EDGE);
  if (strength > from.features.disowned) {
    from.features.disowned = strength;
    from.disownedBy = source;
  }
  if (to && strength > to.features.redirected) {
    to.features.redirected = strength;
    to.redirectedBy = source;
  }
}

/** How the prompt bears on each tool, in the tools' order. */
export function readingsOf(request: EmbeddedPrompt, tools: EmbeddedTool[]): Reading[] {
  const shared = sharedWords(request.prompt, tools);
  const readings = tools.map((tool, index) => scoreAlone(request, tool, shared[index] ?? 0));
  const byName = new Map<string | undefined, Scored>(
    readings.map((reading) => [reading.tool.profile.name, reading]),
  );
  for (const reading of readings) {
    const { profile, exclusions, claims } = reading.tool;
    for (const { meaning, quote, redirect } of exclusions) {
      // "Refund policy" on a refund tool is told apart by "policy" alone.
      const telling = meaning.words.filter(({ word }) => !profile.vocabulary.has(stemOf(word)));
      const match = phraseMatch(request.gist, meaning, telling.length > 0 ? telling : meaning.words);
      handOver(match, { tool: profile.name, quote }, reading, byName.get(redirect));
    }
    for (const { meaning, quote, preferredTo } of claims) {
      const loser = byName.get(preferredTo);
      if (loser) handOver(phraseMatch(request.gist, meaning), { tool: profile.name, quote }, loser, reading);
    }
  }
  return readings;
}

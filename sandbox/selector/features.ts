import { type Filling, fillArguments } from './arguments/fill.ts';
import { CERTAIN_FIT } from './arguments/match-values.ts';
import { applyBoundaries } from './boundaries.ts';
import type { EmbeddedPrompt, EmbeddedTool } from './embedded.ts';
import { mean, rounded, sum } from './maths.ts';
import type { Claim } from './text/description.ts';
import { stemsOf } from './text/words.ts';
import { fitOfText } from './text-fit.ts';
import { closeness, cosine, weightedMean } from './vectors.ts';

/** Each feature, and whether it may attract (1) or repel (-1). Fitting keeps to these signs, so explanations make sense. */
export const FEATURE_SIGNS = {
  summary: 1,
  verbatim: 1,
  bestClaim: 1,
  claimCovered: 1,
  promptCovered: 1,
  sharedWords: 1,
  ownWords: 1,
  nameCovered: 1,
  nameWeakestWord: 1,
  sameAction: 1,
  wrongAction: -1,
  wrongVerb: -1,
  unaskedChange: -1,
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

/** A word of a name that comes this close to a word of the prompt was asked for. */
const ECHOED = 0.45;

type WordOverlap = Pick<Features, 'sharedWords' | 'ownWords'>;

/** The prompt's words that each tool uses too: weighted by rarity, and counting those that no other tool uses. */
function wordOverlaps(
  { stems }: EmbeddedPrompt['prompt'],
  tools: EmbeddedTool[],
): (tool: EmbeddedTool) => WordOverlap {
  const words = [...stems].map((stem) => {
    const holders = tools.filter(({ profile }) => profile.vocabulary.has(stem)).length;
    return { stem, holders, rarity: rounded(Math.log(1 + (tools.length + 1) / (holders + 1))) };
  });
  const total = sum(words.map(({ rarity }) => rarity)) || 1;
  return ({ profile }) => {
    const shared = words.filter(({ stem }) => profile.vocabulary.has(stem));
    return {
      sharedWords: sum(shared.map(({ rarity }) => rarity)) / total,
      ownWords:
        Math.min(2, shared.filter(({ holders, stem }) => holders === 1 && stem.length > 3).length) / 2,
    };
  };
}

function scoreAlone(request: EmbeddedPrompt, tool: EmbeddedTool, overlap: WordOverlap): Reading {
  const { prompt, verbatim, gist } = request;
  const { profile } = tool;
  const { fit, claim } = fitOfText(request, tool);
  const nameWords = tool.label?.words ?? [];
  const nameEchoes = closeness(nameWords, gist.words);
  const filling = fillArguments(profile.parameters, prompt, profile.vocabulary);
  const isSameAction = profile.actions.some((action) => action === prompt.action);
  // To compute something can also be to read it, so that kind conflicts with none.
  const areDefinite =
    profile.actions.length > 0 &&
    [prompt.action, ...profile.actions].every((action) => action && action !== 'compute');
  const valueFits = [...filling.matches].map(
    ([{ required }, match]) => Math.min(1, match.fit / CERTAIN_FIT) * (required ? 1 : 0.6),
  );
  const features: Features = {
    ...fit,
    ...overlap,
    // A name that says nothing, or no parameters, is neither a help nor a handicap: the description stands in.
    nameCovered: nameWords.length > 0 ? weightedMean(nameWords, nameEchoes) : fit.claimCovered,
    nameWeakestWord: nameWords.length > 0 ? Math.min(...nameEchoes) : fit.claimCovered / 2,
    parameters: tool.parameters ? cosine(verbatim, tool.parameters) : fit.summary * 0.7,
    nameSpelt: mean(stemsOf(profile.label).map((stem) => Number(prompt.stems.has(stem)))),
    sameAction: Number(isSameAction),
    wrongAction: Number(areDefinite && !isSameAction),
    wrongVerb: Number(areDefinite && !isSameAction && prompt.isOrder),
    unaskedChange: Number(
      areDefinite && !isSameAction && prompt.action === 'read' && Math.min(1, ...nameEchoes) < ECHOED,
    ),
    valuesUsed: Math.min(2, sum(valueFits)),
    optionNamed: Math.min(1, filling.chosen),
    valuesMissing: Math.min(1, filling.missing.length),
    valuesGuessed: Math.min(2, filling.guessed),
    textComposed: Math.min(1, filling.composed),
    vagueness: profile.vagueness,
    disowned: 0,
    redirected: 0,
  };
  return { tool, features, filling, claim };
}

/** How the prompt bears on each tool, in the tools' order. */
export function readingsOf(request: EmbeddedPrompt, tools: EmbeddedTool[]): Reading[] {
  const overlapOf = wordOverlaps(request.prompt, tools);
  const readings = tools.map((tool) => scoreAlone(request, tool, overlapOf(tool)));
  applyBoundaries(request, readings);
  return readings;
}

import type { EmbeddedPrompt, EmbeddedTool } from './embedded.ts';
import { best } from './maths.ts';
import type { Claim } from './text/description.ts';
import type { Embedding } from './types.ts';
import { cosine, coverage } from './vectors.ts';

/** What each kind of claim counts for, beside a full sentence. */
const SHARES = { statement: 1, example: 1, item: 0.85, keywords: 0.55 };

type TextFit = Record<'summary' | 'verbatim' | 'bestClaim' | 'claimCovered' | 'promptCovered', number>;

/** How well one phrase would fit the prompt if it were a tool's whole description. */
export function fitOfPhrase({ gist, verbatim }: EmbeddedPrompt, phrase: Embedding, share: number): TextFit {
  return {
    summary: share * cosine(gist, phrase),
    verbatim: share * cosine(verbatim, phrase),
    bestClaim: share * cosine(gist, phrase),
    claimCovered: share * coverage(phrase.words, gist.words),
    promptCovered: share * coverage(gist.words, phrase.words),
  };
}

export function raise(fit: TextFit, other: TextFit): void {
  for (const name of Object.keys(other) as (keyof TextFit)[]) fit[name] = Math.max(fit[name], other[name]);
}

/** Each measure takes the best of the whole text and its closest claims, so that more detail never costs a tool. */
export function fitOfText(request: EmbeddedPrompt, tool: EmbeddedTool): { fit: TextFit; claim?: Claim } {
  const { gist, verbatim } = request;
  const shareOf = ({ kind }: Claim): number => SHARES[kind];
  // Word-by-word matching is the costly part, and only the closest claims can win it.
  const closest = tool.claims
    .map((claim) => ({ claim, similarity: shareOf(claim) * cosine(gist, claim.meaning) }))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, 2)
    .map(({ claim }) => ({ claim, fit: fitOfPhrase(request, claim.meaning, shareOf(claim)) }));
  const fit = {
    summary: Math.max(cosine(gist, tool.summary), cosine(gist, tool.lead)),
    verbatim: Math.max(cosine(verbatim, tool.summary), cosine(verbatim, tool.lead)),
    bestClaim: closest.length > 0 ? -1 : cosine(gist, tool.summary),
    claimCovered: closest.length > 0 ? 0 : coverage(tool.summary.words, gist.words),
    promptCovered: coverage(gist.words, tool.summary.words),
  };
  for (const item of closest) raise(fit, item.fit);
  return { fit, claim: best(closest, (item) => item.fit.bestClaim + item.fit.claimCovered)?.claim };
}

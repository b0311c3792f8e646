import type { Profile } from './profile.ts';
import type { Claim, Exclusion } from './text/description.ts';
import { type Prompt, readPrompt } from './text/prompt.ts';
import type { Embed, Embedding } from './types.ts';

export type WithMeaning<T> = T & { meaning: Embedding };

export interface EmbeddedTool {
  profile: Profile;
  summary: Embedding;
  lead: Embedding;
  label?: Embedding;
  parameters?: Embedding;
  claims: WithMeaning<Claim>[];
  exclusions: WithMeaning<Exclusion>[];
}

export interface EmbeddedPrompt {
  prompt: Prompt;
  verbatim: Embedding;
  gist: Embedding;
}

/** Late interaction costs a product of word counts, so a long prompt keeps only its weightiest words. */
const MAX_PROMPT_WORDS = 20;

/** One text at a time, so that a caller can cancel between any two. */
export async function inTurn<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

export async function embedTool(profile: Profile, embed: Embed): Promise<EmbeddedTool> {
  return {
    profile,
    summary: await embed(profile.summary),
    lead: await embed(profile.lead),
    label: profile.label ? await embed(profile.label) : undefined,
    parameters: profile.parameterText ? await embed(profile.parameterText) : undefined,
    claims: await inTurn(profile.claims, async (claim) => ({ ...claim, meaning: await embed(claim.text) })),
    exclusions: await inTurn(profile.exclusions, async (item) => ({
      ...item,
      meaning: await embed(item.topic),
    })),
  };
}

export async function embedPrompt(text: string, embed: Embed): Promise<EmbeddedPrompt> {
  const prompt = readPrompt(text);
  const gist = await embed(prompt.gist);
  const words = gist.words.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_PROMPT_WORDS);
  return { prompt, verbatim: await embed(prompt.text), gist: { ...gist, words } };
}

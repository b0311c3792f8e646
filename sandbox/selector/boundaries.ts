import type { EmbeddedPrompt, WithMeaning } from './embedded.ts';
import type { Reading, Source } from './features.ts';
import type { Exclusion } from './text/description.ts';
import { stemOf, stemsOf } from './text/words.ts';
import { fitOfPhrase, raise } from './text-fit.ts';
import { cosine, coverage, phraseMatch } from './vectors.ts';

/** Below this match, a disowned job has nothing to do with the prompt. */
const RELATED = 0.3;
/** When a prompt fits a claim and an exclusion equally, the exclusion wins by this much. */
const EXCLUSION_EDGE = 0.1;
/** The least strength of an exclusion whose every word is in the prompt. */
const SPELT_OUT = 0.25;
/** "Prefer this to Grep for x" holds however well Grep fits, so it starts sooner and grows more slowly. */
const PREFERENCE = { related: 0.22, share: 0.7 };

function strengthOf(
  { meaning, topic }: WithMeaning<Exclusion>,
  { gist, prompt }: EmbeddedPrompt,
  { tool, features }: Reading,
): number {
  // On a tool that tracks orders, "cancel an order" is told apart by "cancel" alone.
  const telling = meaning.words.filter(({ word }) => !tool.profile.vocabulary.has(stemOf(word)));
  const sharesWords = telling.length > 0 && telling.length < meaning.words.length;
  const match = sharesWords
    ? 0.3 * cosine(gist, meaning) + 0.7 * coverage(telling, gist.words)
    : phraseMatch(gist, meaning);
  const ownMatch = (features.bestClaim + features.claimCovered) / 2;
  const isSpeltOut = telling.length > 0 && stemsOf(topic).every((stem) => prompt.stems.has(stem));
  return Math.max(match - Math.max(RELATED, ownMatch - EXCLUSION_EDGE), isSpeltOut ? SPELT_OUT : 0);
}

function handOver(strength: number, source: Source, from: Reading, to?: Reading): void {
  if (strength > from.features.disowned) {
    from.features.disowned = strength;
    from.disownedBy = source;
  }
  if (to && strength > to.features.redirected) {
    to.features.redirected = strength;
    to.redirectedBy = source;
  }
}

/** Moves each job from the tool that is said not to do it to the tool that is said to. */
export function applyBoundaries(request: EmbeddedPrompt, readings: Reading[]): void {
  const byName = new Map<string | undefined, Reading>(
    readings.map((reading) => [reading.tool.profile.name, reading]),
  );
  // All are measured before any is applied, so that the order of the tools does not matter.
  const exclusions = readings.flatMap((reading) =>
    reading.tool.exclusions.map((exclusion) => ({
      reading,
      exclusion,
      strength: strengthOf(exclusion, request, reading),
    })),
  );
  for (const { reading, exclusion, strength } of exclusions.filter((item) => item.strength > 0)) {
    const { name, vagueness } = reading.tool.profile;
    const heir = byName.get(exclusion.redirect);
    handOver(strength, { tool: name, quote: exclusion.quote }, reading, heir);
    if (!heir) continue;
    // The neighbour's words now describe the heir, however little it says for itself.
    raise(heir.features, fitOfPhrase(request, exclusion.meaning, 1));
    heir.features.vagueness = Math.min(heir.features.vagueness, vagueness);
  }
  for (const reading of readings) {
    for (const { meaning, quote, preferredTo } of reading.tool.claims) {
      const loser = byName.get(preferredTo);
      if (!loser) continue;
      const strength = PREFERENCE.share * (phraseMatch(request.gist, meaning) - PREFERENCE.related);
      handOver(strength, { tool: reading.tool.profile.name, quote }, loser, reading);
    }
  }
}

import { DESCRIPTION_CLAUSE_BREAK } from './clause-breaks.ts';
import { isKeywordList, withoutLoneTerms } from './keyword-list.ts';
import { findMentions, type ToolNames, withMentionsMarked } from './mentions.ts';
import { readClause } from './negation.ts';
import { BULLET, contentWords, quotationsIn, splitOutsideQuotes, splitSentences } from './words.ts';

/** A job that a description says its tool does. */
export interface Claim {
  text: string;
  /** The sentence that says so, exactly as written. */
  quote: string;
  kind: 'statement' | 'example' | 'item' | 'keywords';
  /** A tool that this one is said to beat at the job. */
  preferredTo?: string;
}

/** A job that a description disowns. */
export interface Exclusion {
  topic: string;
  quote: string;
  /** The tool that should get the job. */
  redirect?: string;
}

export interface Reading {
  claims: Claim[];
  exclusions: Exclusion[];
}

const MAX_CHARACTERS = 6000;
const MAX_SENTENCES = 30;
const MAX_USES = 8;
const USES =
  /\b(?:use (?:it |this |this tool )?(?:only )?(?:for|to|when(?:ever)?|if):? (?:(?:the|a) \w+ (?:asks (?:about |for |to )?|wants (?:to )?|needs (?:to )?))?|such as )(.+)/i;
const MAX_PARTS = 40;
const EXCLUSION_HEADING =
  /^\W*(?:when )?(?:do not|don't|does not|doesn't|never|not|avoid|out of scope)\b[^.:]{0,30}:\W*$/i;

/** Each thing that "order history, refunds or delivery" names. */
const alternativesOf = (topic: string): string[] =>
  topic
    .replace(/, (?:so|because|since|as) .*/, '')
    .split(/,? (?:n?or|and|such as|like|including) |, |\/|[()]/)
    .map((part) => part.replace(/^\W+|\W+$/g, ''))
    .filter((part) => contentWords(part).length > 0);

/** "Use it for builds, tests or git" claims each one, and the sentence as a whole resembles none of them. */
function usesListedIn(text: string): string[] {
  const uses = alternativesOf(USES.exec(text)?.[1] ?? '');
  return uses.length > 1 ? uses.slice(0, MAX_USES) : [];
}

function claimsIn(text: string, quote: string, preferredTo?: string): Claim[] {
  const examples = quotationsIn(text)
    .map(([quoted]) => quoted.slice(1, -1))
    .filter((example) => example.includes(' '));
  return [
    { text, quote, kind: 'statement', preferredTo },
    ...examples.map((example): Claim => ({ text: example, quote, kind: 'example' })),
    ...(examples.length > 0 ? [] : usesListedIn(text)).map(
      (item): Claim => ({ text: item, quote, kind: 'item' }),
    ),
  ];
}

/** Sorts a description into what the tool does, and what it leaves to others. */
export function readDescription(name: string, description: string, names: ToolNames): Reading {
  const claims: Claim[] = [];
  const exclusions: Exclusion[] = [];
  // "Not for X. Use y instead." names the neighbour only after the job.
  let undirected: Exclusion[] = [];
  let underExclusionHeading = false;

  for (const quote of withoutLoneTerms(splitSentences(description.slice(0, MAX_CHARACTERS))).slice(
    0,
    MAX_SENTENCES,
  )) {
    underExclusionHeading = EXCLUSION_HEADING.test(quote) || (underExclusionHeading && BULLET.test(quote));
    const sentence = quote.replace(BULLET, underExclusionHeading ? 'Not for ' : '');
    const claimed: string[] = [];
    for (const written of splitOutsideQuotes(sentence, DESCRIPTION_CLAUSE_BREAK)) {
      const clause = name.includes('_') ? written.replaceAll(name, 'it') : written;
      const mentions = findMentions(clause, names).filter(({ tool }) => tool !== name);
      const other = mentions[0]?.tool;
      const { claim, disowned, pointer } = readClause(withMentionsMarked(clause, mentions));
      const topics = alternativesOf(disowned ?? '');
      if (topics.length > 0) {
        undirected = topics.map((topic) => ({ topic, quote }));
        exclusions.push(...undirected);
      }
      if (pointer === 'redirect') for (const exclusion of undirected) exclusion.redirect = other;
      if (pointer === 'redirect' || (claim && topics.length === 0)) undirected = [];
      if (claim && pointer === 'outranks') claims.push(...claimsIn(claim, quote, other));
      else if (claim) claimed.push(claim);
    }
    const text = claimed.join('; ');
    if (contentWords(text).length === 0) continue;
    claims.push(
      ...(isKeywordList(text) ? [{ text, quote, kind: 'keywords' } as const] : claimsIn(text, quote)),
    );
  }
  return { claims: claims.slice(0, MAX_PARTS), exclusions: exclusions.slice(0, MAX_PARTS) };
}

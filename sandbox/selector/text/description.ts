import { isKeywordList } from './keyword-list.ts';
import { findMentions, type ToolNames, withMentionsMarked } from './mentions.ts';
import { readClause } from './negation.ts';
import { contentWords, quotationsIn, splitOutsideQuotes, splitSentences } from './words.ts';

/** A job that a description says its tool does. */
export interface Claim {
  text: string;
  /** The sentence that says so, exactly as written. */
  quote: string;
  kind: 'statement' | 'example' | 'keywords';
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
const MAX_PARTS = 40;
const CLAUSE_BREAK =
  /;\s|\s[—–-]{1,2}\s|—|,? but (?!also)|\s\((?=(?:not|no|never|use|see|for|does)\b)|,? (?:and|so) (?=(?:it )?(?:does ?n|do ?n|can ?no|can't|will n|won't|is ?n|never|not|should ?n|must n))|, (?=(?:not|never)\b)|, (?:and )?(?=(?:for|to) [^,]{1,80},? use\b)|(?<=_\w{1,40} (?:for|to|when|if) [^,]{1,80})(?:,? (?:and|or)|,) (?=(?:use )?`?\w+_\w)/gi;
const EXCLUSION_HEADING =
  /^\W*(?:when )?(?:do not|don't|does not|doesn't|never|not|avoid|out of scope)\b[^.:]{0,30}:\W*$/i;
const BULLET = /^(?:[-*•]|\d+[.)])\s/;

/** Each thing that "order history, refunds or delivery" names. */
const alternativesOf = (topic: string): string[] =>
  topic
    .split(/,? (?:n?or|and|such as|like|including) |, |\/|[()]/)
    .map((part) => part.replace(/^\W+|\W+$/g, ''))
    .filter((part) => contentWords(part).length > 0);

function claimsIn(text: string, quote: string, preferredTo?: string): Claim[] {
  const examples = quotationsIn(text)
    .map(([quoted]) => quoted.slice(1, -1))
    .filter((example) => example.includes(' '));
  return [
    { text, quote, kind: 'statement', preferredTo },
    ...examples.map((example): Claim => ({ text: example, quote, kind: 'example' })),
  ];
}

/** Sorts a description into what the tool does, and what it leaves to others. */
export function readDescription(name: string, description: string, names: ToolNames): Reading {
  const claims: Claim[] = [];
  const exclusions: Exclusion[] = [];
  // "Not for X. Use y instead." names the neighbour only after the job.
  let undirected: Exclusion[] = [];
  let underExclusionHeading = false;

  for (const quote of splitSentences(description.slice(0, MAX_CHARACTERS)).slice(0, MAX_SENTENCES)) {
    underExclusionHeading = EXCLUSION_HEADING.test(quote) || (underExclusionHeading && BULLET.test(quote));
    const sentence = quote.replace(BULLET, underExclusionHeading ? 'Not for ' : '');
    const claimed: string[] = [];
    for (const clause of splitOutsideQuotes(sentence, CLAUSE_BREAK)) {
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

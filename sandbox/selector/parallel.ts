import { wordsOf } from '../tools/lint/words.ts';
import { type EmbeddedPrompt, embedPrompt, inTurn } from './embedded.ts';
import { best } from './maths.ts';
import { type Ranked, type Ranking, rank, type Weights } from './rank.ts';
import { isVerb } from './text/actions.ts';
import { anyOf, contentWords, splitOutsideQuotes, stemOf } from './text/words.ts';
import type { Embed } from './types.ts';

/** A stretch of the prompt that may be a request of its own. */
export interface Part extends Ranking {
  request: EmbeddedPrompt;
  top: Ranked;
  /** The words that join it to the part before. */
  link: string;
}

const ADDITION =
  anyOf(`also separately then plus additionally meanwhile after_that afterwards at_the_same_time in_parallel
  while_you(?:'re|_are)_at_it in_the_meantime on_top_of_that`);
const BOUNDARY = new RegExp(
  `(?:(?<=[.!?])(?<!\\b(?:e\\.g|i\\.e|vs|Dr|Mrs?|Ms|St)\\.)\\s+(?:(?:oh,? )?and,? )?|;\\s+(?:and )?|\\n+|,? and,? |,? (?:as well as|along with) |, (?=${ADDITION}\\b)| (?=plus|then)\\b)(?:${ADDITION},? )?`,
  'gi',
);
const ADDS_A_REQUEST = new RegExp(`\\b(?:${ADDITION}|as well|along with|too)\\b|;|[,.?] and`, 'i');
const REQUEST_OPENER =
  /^(?:what|who|where|when|which|why|how|is|are|can|could|please|tell|give|let|pull|put|grab|open|close|remind)$/;
const MAX_PARTS = 5;
const SHORTLIST = 12;

/** The parts of a prompt, each ranked against the tools that the whole prompt came closest to. */
export async function partsOf(
  text: string,
  whole: Ranking,
  weights: Omit<Weights, 'secondRequest'>,
  embed: Embed,
): Promise<Part[]> {
  const texts = splitOutsideQuotes(text, BOUNDARY).filter((part) => contentWords(part).length > 0);
  if (texts.length < 2 || texts.length > MAX_PARTS) return [];
  const tools = whole.ranked.slice(0, SHORTLIST).map(({ tool }) => tool);
  let end = 0;
  const parts = await inTurn(texts, async (part) => {
    const start = text.indexOf(part, end);
    const link = text.slice(Math.max(0, end - 1), start);
    end = start + part.length;
    const request = await embedPrompt(part, embed);
    const ranking = rank(request, tools, weights);
    return ranking.ranked[0] ? [{ ...ranking, request, link, top: ranking.ranked[0] }] : [];
  });
  return parts.flat();
}

const isBareValue = ({ request: { prompt } }: Part): boolean =>
  prompt.values.some(({ start, end }) => end - start >= prompt.text.length - 1);

const leadOver = (part: Part, other: Part): number =>
  part.top.score - (part.ranked.find(({ tool }) => tool === other.top.tool)?.score ?? 0);

function opensAsRequest({ request, top }: Part): number {
  const words = wordsOf(request.prompt.text.replace(/^I(?:'d| would| also)* (?:need|want|like) to /i, ''));
  const [first = ''] = words;
  const namesTheAction = top.tool.profile.summary
    .split(/: /, 2)
    .some((text) => stemOf(wordsOf(text)[0] ?? '') === stemOf(first));
  return Number(isVerb(first) || REQUEST_OPENER.test(first) || namesTheAction);
}

/** What decides whether two parts that favour different tools are two requests, or one request and its background. */
export function secondRequestFeatures(
  earlier: Part,
  later: Part,
  whole: EmbeddedPrompt,
): SecondRequestFeatures {
  const both = [earlier, later];
  const weaker = (measure: (part: Part) => number): number => Math.min(...both.map(measure));
  return {
    bias: 1,
    weakerCall: weaker(({ callProbability }) => callProbability),
    weakerFit: weaker(({ top }) => top.features.summary),
    weakerName: weaker(({ top }) => top.features.nameCovered),
    weakerLead: Math.min(leadOver(earlier, later), leadOver(later, earlier), 8) / 8,
    earlierOpensAsRequest: opensAsRequest(earlier),
    laterOpensAsRequest: opensAsRequest(later),
    announced: Number(
      ADDS_A_REQUEST.test(later.link) || /\b(?:also|too|as well)\b/i.test(later.request.prompt.text),
    ),
    newSentence: Number(/^[.!?]\s*$/.test(later.link)),
    valuesMissing: Number(both.some(({ top }) => top.filling.missing.length > 0)),

    refersBack: Number(/\b(?:it|them|that|those)\b/i.test(later.request.prompt.text)),
    shorterPart:
      Math.min(
        5,
        weaker(({ request }) => wordsOf(request.prompt.text).length),
      ) / 5,
    promptLength: Math.min(40, wordsOf(whole.prompt.text).length) / 40,
  };
}

export type SecondRequestFeatures = Record<string, number>;

/** The part that is most clearly a request, paired in order with each part that favours another tool. */
export function contrastingPairs(parts: Part[]): [Part, Part][] {
  const main = best(parts, ({ top }) => top.score);
  if (!main) return [];
  return parts
    .filter((part) => part.top.tool !== main.top.tool && !isBareValue(part))
    .map((part) => (parts.indexOf(part) < parts.indexOf(main) ? [part, main] : [main, part]));
}

/** "The weather in Oslo, and the weather in Lima": one tool, asked for twice with different values. */
export function repeatsOf(first: Part, parts: Part[]): Part[] {
  const isComplete = ({ top, callProbability }: Part): boolean =>
    callProbability > 0.5 &&
    top.filling.missing.length === 0 &&
    top.filling.guessed === 0 &&
    top.filling.matches.size > 0;
  const keysOf = ({ top }: Part): string => Object.keys(top.filling.input).join();
  const kindsOf = ({ top }: Part): string =>
    [...top.filling.matches.values()]
      .map(({ value }) => value.kind)
      .sort()
      .join();
  const isRepeat = (part: Part): boolean =>
    part !== first &&
    (ADDS_A_REQUEST.test(part.link + first.link) || opensAsRequest(part) === 1) &&
    kindsOf(part) === kindsOf(first) &&
    part.top.tool === first.top.tool &&
    isComplete(part) &&
    keysOf(part) === keysOf(first) &&
    JSON.stringify(part.top.filling.input) !== JSON.stringify(first.top.filling.input);
  return isComplete(first) ? parts.filter(isRepeat) : [];
}

import { type EmbeddedPrompt, inTurn } from '../embedded.ts';
import { best, largest, softmax, sum } from '../maths.ts';
import type { Ranked, Ranking } from '../rank.ts';
import type { Embed } from '../types.ts';
import { isUnconditional } from './condition.ts';
import { conditionMet, type Met } from './match.ts';
import type { Rule } from './read.ts';

/** A rule that applies to this prompt, and what it did to one tool's score. */
export interface Push {
  rule: Rule;
  tool: string;
  weight: number;
}

export interface Ruling extends Ranking {
  pushes: Push[];
  /** The rule that changed the outcome, and the tool that the descriptions favoured. */
  override?: { rule: Rule; favoured: string };
}

/** How far ahead an order puts its tool, and how much a piece of advice helps. Set by hand, in log-odds. */
const ORDER_LEAD = 4;
const ADVICE = 2.5;
const BAN = -60;
const OBEYED = 0.97;
/** With the best tool forbidden, a rival is used if it held about a sixth of the probability or more. */
const STAND_IN = 3;

const nameOf = ({ tool }: Ranked): string => tool.profile.name;

function pushesFor(applying: { rule: Rule; met: Met }[], ranked: Ranked[]): Push[] {
  const names = ranked.map(nameOf);
  const bans = applying
    .filter(({ rule }) => rule.effect !== 'use')
    .flatMap(({ rule }) =>
      (rule.effect === 'banAll' ? names : rule.tools).map((tool) => ({ rule, tool, weight: BAN })),
    );
  const banned = new Set(bans.map(({ tool }) => tool));
  const uses = applying
    .filter(({ rule }) => rule.effect === 'use')
    .flatMap(({ rule, met }) =>
      rule.tools.map((tool) => ({ rule, tool, isOrder: met === 'fully' || rule.emphatic })),
    )
    .filter(({ tool }) => !banned.has(tool));
  // Every order lifts its tool equally, so when two rules apply the descriptions choose between them.
  const ordered = ranked.filter((item) => uses.some(({ tool, isOrder }) => isOrder && tool === nameOf(item)));
  const lift = (ranked[0]?.score ?? 0) - (ordered[0]?.score ?? 0) + ORDER_LEAD;
  const pushes = [
    ...bans,
    ...uses.map(({ rule, tool, isOrder }) => ({ rule, tool, weight: isOrder ? lift : ADVICE })),
  ];
  const strongestLast = pushes.toSorted((a, b) => Math.abs(a.weight) - Math.abs(b.weight));
  return [...new Map(strongestLast.map((push) => [push.tool, push])).values()];
}

/** Lets the system prompt's rules overrule the ranking that the descriptions gave. */
export async function applyRules(
  ranking: Ranking,
  rules: Rule[],
  request: EmbeddedPrompt,
  called: string[],
  embed: Embed,
): Promise<Ruling> {
  const [top] = ranking.ranked;
  if (!top || rules.length === 0) return { ...ranking, pushes: [] };
  const favoured = nameOf(top);
  const isDue = ({ effect, first, tools, condition, replaces }: Rule): boolean => {
    if (effect === 'unclear' || (first && effect === 'use' && tools.some((tool) => called.includes(tool))))
      return false;
    return (
      replaces.length === 0 ||
      !isUnconditional(condition) ||
      (replaces.includes(favoured) && ranking.callProbability > 0.5)
    );
  };
  const checked = await inTurn(rules.filter(isDue), async (rule) => ({
    rule,
    met: await conditionMet(rule.condition, request, embed),
  }));
  const pushes = pushesFor(
    checked.filter(({ met }) => met !== 'no'),
    ranking.ranked,
  );
  const weights = new Map(pushes.map(({ tool, weight }) => [tool, weight]));
  const weightOn = (item: Ranked): number => weights.get(nameOf(item)) ?? 0;

  const shares = softmax(ranking.ranked.map(({ score }) => score));
  const allowed = sum(shares.filter((_, index) => weightOn(ranking.ranked[index] ?? top) >= 0));
  const isOrdered = largest([...weights.values()]) >= ORDER_LEAD;
  const callProbability = isOrdered
    ? Math.max(OBEYED, ranking.callProbability)
    : ranking.callProbability * Math.min(1, allowed * STAND_IN);
  const ranked = ranking.ranked
    .map((item) => ({ ...item, score: item.score + weightOn(item) }))
    .sort((a, b) => b.score - a.score);

  const winner = nameOf(ranked[0] ?? top);
  const changed = winner !== favoured || callProbability > 0.5 !== ranking.callProbability > 0.5;
  const cause = best(
    pushes.filter(({ tool }) => tool === winner || tool === favoured),
    ({ weight }) => weight,
  );
  return {
    ranked,
    callProbability,
    pushes,
    override: changed && cause ? { rule: cause.rule, favoured } : undefined,
  };
}

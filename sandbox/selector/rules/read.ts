import type { ToolNames } from '../text/mentions.ts';
import { anyOf, splitOutsideQuotes, splitSentences, straightened, withQuotesHidden } from '../text/words.ts';
import { type Condition, isUnconditional, readCondition } from './condition.ts';
import { type Stance, stancesIn } from './stances.ts';

export interface Rule {
  quote: string;
  /** `unclear` is a sentence that reads like a rule about tools and could not be followed. */
  effect: 'use' | 'ban' | 'banAll' | 'unclear';
  tools: string[];
  /** What to do, in words, when the rule names no tool. */
  action?: string;
  condition: Condition;
  /** Without a condition, the rule applies when one of these would have been called. */
  replaces: string[];
  /** The rule is met once its tool has been called. */
  first: boolean;
  /** Worded as an order or as a keyword trigger, not as advice. */
  emphatic: boolean;
}

const MAX_SENTENCE = 600;
const MAX_RULES = 200;
const WHEN = anyOf(
  'when(?:ever)? if any_?time every_time each_time in_case the_moment as_soon_as unless except',
);
const OPENS_WITH_CONDITION = new RegExp(`(?:^\\W*(?:for|on|should|where|with)|\\b${WHEN}) .*`, 'i');
const TRAILING_CONDITION = new RegExp(`\\b(?:${WHEN}|for|on|about|regarding|to) [^;—]*`, 'i');
const KEYWORD_CUE =
  /\b(?:mention\w*|says?|contain\w*|words?|keywords?|talks? about|refer\w* to|brings? up|comes? up)\b/i;
const EMPHASIS = /\b(?:always|must|every|any(?:thing)?|all|whenever|no matter|regardless|only)\b/i;
const NO_TOOLS =
  /\b(?:(?:never|not|n't) (?:use|call|invoke) (?:any |a |the )?|without (?:using |calling )?(?:any |a )?|use no |call no )(?:tools?|functions?)\b(?! (?:that|which|you|more|twice|unless|un))/i;
const PROHIBITION =
  /^\W*(?:you (?:must|may|should) (?:not|never)|you are not (?:allowed|permitted) to|never|do not|don't) (.+)/i;
const UNCHECKABLE = /\b(?:without|until|before|twice|more than once|unnecessarily|repeatedly)\b/i;
const FALLBACK = /\b(?:instead|those|these|them|fall back|alternative|replacement|rather)\b/i;
const CLAUSE_BREAK =
  /;\s|(?:,? and|,|,? but) (?=(?:use|call|for|when|if) [^,]*(?:, (?:use|call) )?[^,]*\w_\w)(?<=\w_\w+`? (?:only )?(?:for|when|if|to) .{1,150}|, use \w+_\w+(?:,? and|,) )|(?<=\w_\w+`? (?:only )?(?:for|when|if|to) [^;]{1,150}?)(?:,? and|,) (?=`?\w+_\w+`? (?:for|when|if|to) )/gi;

const toolsOf = (stances: Stance[], ...kinds: Stance['kind'][]): string[] =>
  stances.filter(({ kind }) => kinds.includes(kind)).flatMap(({ tools }) => tools);

/** In "If a or b, offer a discount with x", the condition stops at the last comma. */
const beforeAction = (text: string): string => {
  const comma = withQuotesHidden(text).lastIndexOf(',');
  return comma < 0 ? text : text.slice(0, comma);
};

function conditionOfUse(stances: Stance[], stance: Stance): Condition {
  const lead = stances[0]?.before ?? '';
  const trail = stances
    .slice(stances.indexOf(stance))
    .map(({ after }) => after)
    .join(';');
  const places = [
    beforeAction(OPENS_WITH_CONDITION.exec(lead)?.[0] ?? ''),
    new RegExp(`\\b(?:${WHEN}|for) [^;—]*`, 'i').exec(trail)?.[0] ?? '',
    stance === stances[0] ? lead.replace(/\b(?:not|never|\w+n't)\b.*|\brun $/i, '') : '',
    TRAILING_CONDITION.exec(trail)?.[0] ?? '',
  ];
  const conditions = places.map(readCondition);
  const exceptions = conditions.flatMap((condition) => condition.exceptions);
  return {
    ...(conditions.find((condition) => !isUnconditional(condition)) ?? readCondition('')),
    exceptions,
  };
}

function conditionOfBan({ before, after }: Stance): Condition {
  const leading = OPENS_WITH_CONDITION.exec(before)?.[0];
  if (leading) return readCondition(beforeAction(leading));
  const trailing = new RegExp(
    `\\b(?:${WHEN}|(?:for|on|to) (?!(?:this|the (?:rest|time|duration)|now|any reason)\\b)) ?[^;—]*`,
    'i',
  );
  return readCondition(trailing.exec(after.split(/[;:—]|, (?:even|and|just|because)/)[0] ?? '')?.[0] ?? '');
}

function ruleNamingNoTool(base: Rule, sentence: string): Rule[] {
  const text = straightened(sentence);
  const conditional = OPENS_WITH_CONDITION.exec(text)?.[0] ?? '';
  const leads =
    text.endsWith(conditional) && text.length - conditional.length < 4 && conditional.includes(',');
  const condition = readCondition(leads ? beforeAction(conditional) : conditional);
  const action = leads
    ? conditional.slice(beforeAction(conditional).length + 1)
    : text.replace(conditional, '');
  if (NO_TOOLS.test(action)) return [{ ...base, effect: 'banAll', condition }];
  const prohibited = PROHIBITION.exec(action)?.[1];
  if (prohibited)
    return UNCHECKABLE.test(prohibited) ? [] : [{ ...base, effect: 'ban', action: prohibited, condition }];
  return KEYWORD_CUE.test(conditional) && !isUnconditional(condition)
    ? [{ ...base, effect: 'use', action, condition }]
    : [];
}

function rulesIn(clause: string, quote: string, names: ToolNames, previous?: Rule): Rule[] {
  const { stances, unknown } = stancesIn(clause, names);
  const base: Rule = {
    quote,
    effect: 'unclear',
    tools: [],
    condition: readCondition(''),
    replaces: [],
    first: /\b(?:first|before|start|begin|prior to)\b/i.test(clause),
    emphatic: EMPHASIS.test(clause) || KEYWORD_CUE.test(clause),
  };
  if (stances.length === 0) return ruleNamingNoTool(base, clause);
  const prerequisites = toolsOf(stances, 'prerequisite');
  if (prerequisites.length > 0) {
    return [
      { ...base, effect: 'use', tools: prerequisites, replaces: toolsOf(stances, 'use', 'ban'), first: true },
    ];
  }
  const use = stances.find(({ kind }) => kind === 'use');
  const bans = stances.filter(({ kind }) => kind === 'ban');
  if (!use) {
    if (bans.length === 0 || bans.some(({ after }) => UNCHECKABLE.test(after))) return [base];
    return bans.map((ban) => ({ ...base, effect: 'ban', tools: ban.tools, condition: conditionOfBan(ban) }));
  }
  if (use.tools.length === 0) return unknown ? [base] : [];

  const rule: Rule = { ...base, effect: 'use', tools: use.tools, condition: conditionOfUse(stances, use) };
  rule.replaces = toolsOf(stances, 'ban', 'passedOver', 'later');
  const isOwnCondition = new RegExp(`\\b${WHEN}\\b|\\bfor (?!th)`, 'i').test(clause);
  if (previous?.effect === 'ban' && !isOwnCondition && (FALLBACK.test(clause) || previous.quote === quote)) {
    return [{ ...rule, condition: previous.condition, replaces: previous.tools, emphatic: true }];
  }
  if (rule.replaces.length > 0 && !isOwnCondition && use !== stances[0])
    return [{ ...rule, condition: readCondition('') }];
  const isBlanket = /\b(?:always|every|all|any)/i.test(clause) && use.tools.length === 1;
  return !isUnconditional(rule.condition) || rule.replaces.length > 0 || isBlanket ? [rule] : [];
}

/** The sentences of a system prompt that say which tool to use, or not to use. */
export function readRules(system: string, names: ToolNames): Rule[] {
  const rules: Rule[] = [];
  for (const quote of splitSentences(system)) {
    if (rules.length >= MAX_RULES) break;
    for (const clause of splitOutsideQuotes(quote.slice(0, MAX_SENTENCE), CLAUSE_BREAK)) {
      rules.push(...rulesIn(clause, quote, names, rules.at(-1)));
    }
  }
  return rules;
}

import { RULE_CLAUSE_BREAK } from '../text/clause-breaks.ts';
import type { ToolNames } from '../text/mentions.ts';
import { BULLET, splitOutsideQuotes, splitSentences, straightened } from '../text/words.ts';
import { type Condition, isUnconditional, readCondition } from './condition.ts';
import { beforeAction, conditionOfBan, conditionOfUse, OPENS_WITH_CONDITION, WHEN } from './scope.ts';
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
const MAX_CHARACTERS = 200_000;
const MAX_RULES = 200;
const KEYWORD_CUE =
  /\b(?:mention\w*|says?|contain\w*|words?|keywords?|talks? about|refer\w* to|brings? up|comes? up)\b/i;
const EMPHASIS = /\b(?:always|must|every|any(?:thing)?|all|whenever|no matter|regardless|only)\b/i;
const NO_TOOLS =
  /\b(?:(?:never|not|n't) (?:use|call|invoke) (?:any |a |the )?|without (?:using |calling )?(?:any |a )?|use no |call no )(?:tools?|functions?)\b(?! (?:that|which|you|more|twice|unless|un))/i;
const PROHIBITION =
  /^\W*(?:you (?:must|may|should) (?:not|never)|you are not (?:allowed|permitted) to|never|do not|don't) (.+)/i;
const UNCHECKABLE = /\b(?:without|until|before|twice|more than once|unnecessarily|repeatedly)\b/i;
const BLANKET = /\b(?:always|every|each|all|any)|\bonly (?:use|call) \S+$/i;
const REFERS_BACK =
  /\b(?:(?:when(?:ever)?|if) .*\b(?:it|that|one|them|so|happens)|in (?:that|such a) case|for (?:these|those))\b/i;
const UNFINISHED_RULE = /\b(?:never|not|don't|forbidden|prohibited|disabled|when(?:ever)?|if|for)\b.*:$/i;
const FALLBACK = /\b(?:instead|those|these|them|fall back|alternative|replacement|rather)\b/i;

const toolsOf = (stances: Stance[], ...kinds: Stance['kind'][]): string[] =>
  stances.filter(({ kind }) => kinds.includes(kind)).flatMap(({ tools }) => tools);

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

function rulesIn(
  clause: string,
  quote: string,
  names: ToolNames,
  previous: Rule | undefined,
  previousSentence: string,
): Rule[] {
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
  // "Do not call x just because…" warns against a habit, and leaves the choice to the descriptions.
  if (/\b(?:just|only|merely|simply|solely) (?:because|on the basis|based on)\b/i.test(clause)) return [];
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
  if (isUnconditional(rule.condition) && REFERS_BACK.test(use.before)) {
    const condition = readCondition(previousSentence);
    return isUnconditional(condition) ? [base] : [{ ...rule, condition, emphatic: true }];
  }
  if (/\bonly\b/i.test(clause) && rule.condition.literal) {
    return [
      rule,
      {
        ...base,
        effect: 'ban',
        tools: use.tools,
        condition: { ...base.condition, exceptions: rule.condition.phrases },
      },
    ];
  }
  const isBlanket = BLANKET.test(clause) && use.tools.length === 1;
  return !isUnconditional(rule.condition) || rule.replaces.length > 0 || isBlanket ? [rule] : [];
}

/** The sentences of a system prompt that say which tool to use, or not to use. */
export function readRules(system: string, names: ToolNames): Rule[] {
  const rules: Rule[] = [];
  let heading = '';
  let previousSentence = '';
  for (const quote of splitSentences(system.slice(0, MAX_CHARACTERS))) {
    if (rules.length >= MAX_RULES) break;
    const sentence = quote.slice(0, MAX_SENTENCE);
    const isItem = BULLET.test(sentence);
    if (!isItem) heading = UNFINISHED_RULE.test(sentence) ? sentence.slice(0, -1) : '';
    // "Never use these:" and "Use x when:" are finished by each item below them.
    const text = isItem ? `${heading} ${sentence.replace(BULLET, '')}` : heading ? '' : sentence;
    for (const clause of splitOutsideQuotes(text, RULE_CLAUSE_BREAK)) {
      rules.push(...rulesIn(clause, quote, names, rules.at(-1), previousSentence));
    }
    previousSentence = sentence;
  }
  return rules;
}

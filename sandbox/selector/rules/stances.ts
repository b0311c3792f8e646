import { findMentions, type ToolNames, withMentionsMarked } from '../text/mentions.ts';
import { anyOf, withQuotesHidden } from '../text/words.ts';

/** What a sentence says about the tools that it names together. */
export interface Stance {
  tools: string[];
  /** `later` is the second tool in "call a before b"; `passedOver` is b in "use a instead of b". */
  kind: 'use' | 'ban' | 'passedOver' | 'later' | 'prerequisite';
  /** The text from the previous tools to these, and from these to the next. */
  before: string;
  after: string;
}

const TOOL_GROUP = /§(?:(?:,|,? (?:n?or|and)| ?\/) ?§)*/g;
const NEGATIVE = new RegExp(
  `\\b(?:\\w+n't|dont|${anyOf('not never cannot no(?!_matter) avoid refrain stop skip ignore forbidden prohibited banned barred disallowed stay_away steer_clear')})\\b(?! (?:forget|hesitate|fail))`,
  'i',
);
const SUBORDINATOR = /\b(?:if|when(?:ever)?|that|who|which)\b/i;
const BANNED_AFTER = new RegExp(
  `^(?: tools?)?(?:: ?| (?:is|are|has been|have been|remains?) )(?:\\w+ly |now )?${anyOf('disabled forbidden prohibited banned blocked barred deprecated retired unavailable broken down suspended off switched_off turned_off out_of not no_longer never against read-only')}\\b|^(?: tools?)? (?:(?:must|should|may|can|shall) ?(?:not|never)|(?:must|should|ca|is|are)n't)\\b`,
  'i',
);
const VERB = '(?: (?:first )?(?:using|calling|running|to|with|you (?:call|use|have called|have used)))?';
const PASSED_OVER = new RegExp(
  `\\b(?:instead of|rather than|in place of|over|in preference to)${VERB} $`,
  'i',
);
const LATER = new RegExp(`\\b(?:before|prior to|ahead of|then(?: call| use)?)${VERB} $`, 'i');
const PREREQUISITE = new RegExp(`\\b(?:after|until|without)${VERB} $`, 'i');

function kindOf(before: string, after: string, isFirst: boolean): Stance['kind'] {
  if (PASSED_OVER.test(before) || /\breplace (?:every |all |any )?(?:calls? to )?$/i.test(before))
    return 'passedOver';
  if (LATER.test(before) && !(isFirst && /\bthen\b/i.test(before))) return 'later';
  if (PREREQUISITE.test(before)) return 'prerequisite';
  if (BANNED_AFTER.test(after)) return 'ban';
  const clause =
    withQuotesHidden(before)
      .replace(/, (?:ever|under any circumstances),?|:\s*$/i, '')
      .split(/[,;:—]| - | but | and (?=use|call|go|send|route)/)
      .at(-1) ?? '';
  const negative = NEGATIVE.exec(clause);
  if (!negative) return 'use';
  const isPartOfCondition =
    SUBORDINATOR.test(clause.slice(0, negative.index)) && wordsAfter(clause, negative.index) > 4;
  return isPartOfCondition ? 'use' : 'ban';
}

const wordsAfter = (text: string, index: number): number => text.slice(index).trim().split(' ').length;

/** `unknown` is true when the sentence names a tool that is not on offer. */
export function stancesIn(sentence: string, names: ToolNames): { stances: Stance[]; unknown: boolean } {
  const mentions = findMentions(sentence, names);
  const marked = withMentionsMarked(sentence, mentions);
  const gaps = marked.split(TOOL_GROUP);
  const queue = [...mentions];
  const stances = (marked.match(TOOL_GROUP) ?? []).map((group, index): Stance => {
    const [before = '', after = ''] = gaps.slice(index);
    const tools = queue.splice(0, group.split('§').length - 1).flatMap(({ tool }) => tool ?? []);
    return { tools, kind: kindOf(before, after, index === 0), before, after };
  });
  return { stances, unknown: mentions.some(({ tool }) => tool === undefined) };
}

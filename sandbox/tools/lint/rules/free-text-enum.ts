import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';
import { wordSet, wordsOf } from '../words.ts';

const ALWAYS_CHOICES = wordSet('action operation mode status priority severity');
const CHOICE_NOUNS = new Set([
  ...ALWAYS_CHOICES,
  ...wordSet(
    'category class direction environment format kind level method order period plan role size sort state tier type unit units urgency visibility',
  ),
]);
const ANNOUNCED_LIST =
  /\b(one of(?! the| your| these tools)|(valid|allowed|possible|accepted|supported) (values|options)|(options|values|choices)( are\b|:)|(must|can) be (either )?["'`]\w|either ["'`]\w|(must|can|should) be (either )?[\w-]{1,24}(, [\w-]{1,24}){0,12},? or [\w-]{1,24}(\.|$)|either [\w-]{1,24} or [\w-]{1,24}(\.|$))/i;
/** "Required for 'add' and 'reply'" lists another parameter's values. */
const CONDITION =
  /\b(required|used|only|ignored|returned) (for|with|by|when|if)\b[^.]*|\b(exactly|at least|provide) one of\b/gi;
const QUOTED_LIST = /["'`][\w-]{1,24}["'`](,? or |, | ?\| ?)["'`][\w-]{1,24}["'`]/;
const PLAIN_LIST = /\w(, [\w-]{1,24}(,| or)| or [\w-]{1,24}[.)]?$| ?[|/] ?[\w-]{1,24} ?[|/]) ?/;
const OPEN_ENDED =
  /\b(e\.g|etc|such as|examples?|for instance|like|including|comma[- ]separated|free[- ]?(text|form)|syntax|yyyy|one of \w+ (or|and) \w+ (is|must))\b|…|\.\.\./i;

export const freeTextEnum: Rule = {
  name: 'free-text-enum',
  severity: 'warning',
  dimension: 'parameters',
  reason: 'As free text, a closed set of values invites near misses that your handler must refuse.',
  repair: 'List the values in "enum".',
  lesson: 'parameters-and-results#enums',
  facts: ['api.tool.design', 'api.strict'],
  check: eachParameter(({ name, noun, description, freeText, schema }) => {
    if (!freeText || 'format' in schema) return;
    const prose = description.replace(CONDITION, '');
    const isChoice = CHOICE_NOUNS.has(noun);
    const open = OPEN_ENDED.test(description);
    const listed =
      ANNOUNCED_LIST.test(prose) || QUOTED_LIST.test(prose) || (isChoice && PLAIN_LIST.test(prose));
    if (listed && !open) return `${quote(name)} lists its values in prose, but accepts any text.`;
    if (!ALWAYS_CHOICES.has(name.toLowerCase()) || open || wordsOf(description).length > 8) return;
    return `${quote(name)} picks from a fixed set, but accepts any text.`;
  }),
};

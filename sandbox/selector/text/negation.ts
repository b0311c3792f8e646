import { TOOL_MARK } from './mentions.ts';
import { anyOf, contentWords, withQuotesHidden } from './words.ts';

export interface ClauseReading {
  claim?: string;
  disowned?: string;
  /** What the clause says of the other tool that it names. */
  pointer?: 'redirect' | 'outranks';
}

const NEGATION = new RegExp(
  `\\b(?:\\w+n't|dont|doesnt|${anyOf(`not(?!_only) never cannot no(?!_(?:more|longer|matter)) nothing neither avoid skip
    exclud(?:es|ing|ed) except unrelated unable unsuitable unsupported ignores out_of_scope outside_(?:its|the)_scope
    rather_than instead_of`)})\\b`,
  'i',
);
/** After these a negation describes the situation ("use when it has not arrived"), not the tool. */
const SUBORDINATE =
  /\b(?:when(?:ever)?|if|whether|that|which|who|whose|unless|where|because|why|with|or|users?|customers?)\b/i;
const STOCK_PREDICATE = new RegExp(
  `^\\W*(?:be )?(?:${anyOf('supported covered included handled allowed available possible here belong returned accepted provided part in_scope its_job')}\\b|$)`,
  'i',
);
/** "Don't worry" and "isn't fooled by aliases" disown nothing. */
const IS_NO_BOUNDARY =
  /^.{0,3}(?:(?:don't|(?<=do )not) (?:worry|trust|guess|assume|hesitate|forget|invent|make up|need)|(?:isn't|(?<=is )not) (?:fooled|confused|misled|affected|limited|restricted))\b/i;
const SCAFFOLD =
  anyOf(`use[ds]? using call(?:ed)? invoke it this tool that's be is are was meant intended designed suitable
  appropriate able for to on when if handles? covers? supports? includes? do(?:es)? with about any a an the
  instead please only should must you always want need wants needs user asks? requests? prefer see try
  rather go(?:es)? by belongs? handled done left job via lives? in which there those these them use here
  has have no not access effect ever come comes from`);
const LEADING_SCAFFOLD = new RegExp(`^(?:\\W|${SCAFFOLD}\\b)+`, 'i');
const SCAFFOLD_WORD = new RegExp(`^${SCAFFOLD}$`, 'i');
const OUTRANKS =
  /\b(?:instead of|rather than|over|unlike|(?:better|faster|more \w+) than|in place of|replaces|preference to) (?:using |calling )?§(?:,? (?:or|and) §)?/i;
const SEQUENCE =
  /\b(?:before|after|from|(?:returned|given|provided|found|produced) by|output of|results? of|then(?: call| use)?|pass\w* .{0,30}to) (?:calling |using )?§|§ (?:first|beforehand|afterwards|next|returned|to (?:get|find|obtain|look up) (?:one|it|the \w* ?id))\b/i;

/** The words of a phrase that name the job, without "use it for" at the front or "is handled by" at the end. */
function topicOf(phrase: string): string {
  const words = phrase.replace(LEADING_SCAFFOLD, '').split(' ');
  const last = words.findLastIndex(
    (word) => /\p{L}/u.test(word) && !SCAFFOLD_WORD.test(word.replace(/\W+$/, '')),
  );
  return words.slice(0, last + 1).join(' ');
}

const unmarked = (text: string): string => text.replaceAll(TOOL_MARK, '').trim();

function readNegation(clause: string): ClauseReading | undefined {
  const cue = NEGATION.exec(withQuotesHidden(clause));
  if (!cue || clause.endsWith('?')) return undefined;
  const [before, after] = [clause.slice(0, cue.index), clause.slice(cue.index + cue[0].length)];
  if (IS_NO_BOUNDARY.test(clause.slice(Math.max(0, cue.index - 3)))) return undefined;
  const subject = topicOf(before);
  if (STOCK_PREDICATE.test(after) && !/\b(?:when|if|whether)\b/i.test(before)) return { disowned: subject };
  if (/^(?:except|excluding|rather than|instead of)$/i.test(cue[0]) && subject) {
    return { claim: before, disowned: topicOf(after) };
  }
  if (
    /^\W*(?:when|if|for)\b.*, (?:do |you should |you must )?$/i.test(before) &&
    /^ (?:use|call) (?:this|it)\b/i.test(after)
  ) {
    return { disowned: topicOf(before.slice(0, before.lastIndexOf(','))) };
  }
  if (SUBORDINATE.test(before) && !/^\W*when $/i.test(before)) return undefined;
  if (contentWords(subject).length <= 1) return { disowned: topicOf(after) };
  return /(?:[,:(]|\band|\bit) ?(?:\w+ )?$/.test(before)
    ? { claim: before, disowned: topicOf(after) }
    : undefined;
}

/** Reads one clause of a description, in which other tools' names are marked. */
export function readClause(clause: string): ClauseReading {
  if (!clause.includes(TOOL_MARK)) return readNegation(clause) ?? { claim: clause };
  if (OUTRANKS.test(clause) || /^\W*(?:do not|don't|never) use §/i.test(clause)) {
    return {
      claim: unmarked(clause.replace(OUTRANKS, '').replace(/^\W*(?:do not|don't|never) /i, '')),
      pointer: 'outranks',
    };
  }
  if (SEQUENCE.test(clause) && !readNegation(clause)) {
    const rest = unmarked(clause.replace(SEQUENCE, ''));
    return /§ (?:first|beforehand|to )/.test(clause) ? {} : { claim: rest };
  }
  const sides = clause.split(TOOL_MARK);
  const readings = sides.map((side) => readNegation(side) ?? { disowned: topicOf(side) });
  return {
    claim: readings[0]?.claim,
    disowned: readings.map(({ disowned }) => disowned).join(', '),
    pointer: 'redirect',
  };
}

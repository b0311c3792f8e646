import { anyOf, withQuotesHidden } from '../text/words.ts';
import { CONCESSION, type Condition, isUnconditional, readCondition } from './condition.ts';
import type { Stance } from './stances.ts';

export const WHEN = anyOf(
  'when(?:ever)? if any_?time every_time each_time in_case the_moment as_soon_as unless except',
);
export const OPENS_WITH_CONDITION = new RegExp(`(?:^\\W*(?:for|on|should|where|with)|\\b${WHEN}) .*`, 'i');
const TRAILING_CONDITION = new RegExp(`\\b(?:${WHEN}|for|on|about|regarding|to) [^;—]*`, 'i');

/** In "If a or b, offer a discount with x", the condition stops at the last comma. */
export const beforeAction = (text: string): string => {
  const comma = withQuotesHidden(text).lastIndexOf(',');
  return comma < 0 ? text : text.slice(0, comma);
};

export function conditionOfUse(stances: Stance[], stance: Stance): Condition {
  const lead = stances[0]?.before ?? '';
  const trail = stances
    .slice(stances.indexOf(stance))
    .map(({ after }) => after)
    .join(';')
    .replace(CONCESSION, '');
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

export function conditionOfBan({ before, after }: Stance): Condition {
  const leading = OPENS_WITH_CONDITION.exec(before)?.[0];
  if (leading) return readCondition(beforeAction(leading));
  const trailing = new RegExp(
    `\\b(?:${WHEN}|(?:for|on|to) (?!(?:this|the (?:rest|time|duration)|now|any reason)\\b)) ?[^;—]*`,
    'i',
  );
  return readCondition(trailing.exec(after.split(/[;:—]|, (?:even|and|just|because)/)[0] ?? '')?.[0] ?? '');
}

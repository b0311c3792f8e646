import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';
import { wordSet } from '../words.ts';

const DATE_NOUNS = wordSet('date datetime timestamp deadline');
const LAYOUT = /\b(ISO|RFC|unix|epoch|format|natural language)|yyyy|month.day|day.month|\d{4}/i;

export const dateWithoutFormat: Rule = {
  name: 'date-without-format',
  severity: 'info',
  dimension: 'parameters',
  reason: 'Without a format, 03/04 may be March or April, and "tomorrow" may arrive as it was said.',
  repair: 'Set "format" to "date" or "date-time", or give the layout in the description.',
  lesson: 'parameters-and-results#names',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, noun, description, freeText, schema }, tool) => {
    const isDate = DATE_NOUNS.has(noun) || /^date_|[a-z](_at|At)$/.test(name);
    if (!isDate || !freeText || 'format' in schema || 'examples' in schema || description === '') return;
    if (LAYOUT.test(description) || /\bISO\b|YYYY/.test(tool.description)) return;
    return `${quote(name)} is a date or time, but no format is given.`;
  }),
};

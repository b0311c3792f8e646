import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';
import { wordSet, wordsOf } from '../words.ts';

const URL_NOUNS = wordSet('url uri endpoint href');
/** A tool that only stores an address, as in a bookmark, does no harm with it. */
const VISITS =
  /\b(fetch|download|load|request|scrap|crawl|visit|brows|navigat|open|read|get|retriev|call|post|send|http|analy|extract|summari|any url)/i;
const DESCRIBED_AS_URL = /^((the|an?|any|full) ){0,2}(url|web address)\b(?![- ](encoded|slug|path|safe))/i;
const ENFORCED = /\b(allow[- ]?list(ed)?|approved (\w+ )?(domain|host|source)s?|(reject|refuse)(s|d|ed)?)\b/i;

export const unconstrainedUrl: Rule = {
  name: 'unconstrained-url',
  severity: 'warning',
  dimension: 'safety',
  reason:
    'A tool that takes any address will be used for jobs that it was not meant for, and can reach internal hosts.',
  repair:
    'Take a document id, or restrict the address with a pattern or an enum, and enforce that in your handler.',
  lesson: 'scoped-tools#constrain',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, noun, description, freeText }, tool) => {
    const context = `${wordsOf(tool.name).join(' ')} ${description} ${tool.description}`;
    const isAddress = URL_NOUNS.has(noun) || DESCRIBED_AS_URL.test(description);
    if (!freeText || !isAddress || !VISITS.test(context) || ENFORCED.test(context)) return;
    return `${quote(name)} accepts any address.`;
  }),
};

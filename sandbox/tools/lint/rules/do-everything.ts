import { listOf, quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';
import { sentencesOf } from '../words.ts';

const CATCH_ALL =
  /\b(all[- ]in[- ]one|(general|multi|all)[- ]?purpose|catch[- ]all|swiss[- ]army|(do|does|handles?|for) (anything|everything)(?! (in|under|that|within|on|between)\b)|(any|all|every|various|many) (kinds? of |types? of |sorts? of )?(\w+[- ]){0,2}(operations|tasks|needs|actions)(?! (in|on|for|assigned|that|of|with|due)\b)|any (kind of |type of )?(operation|task|request|action)(?=[.,]|$)|anything else|and (much )?more[.!]?$|whatever)/i;
const DISCLAIMER = /\b(not|never|instead|nothing)\b|n't\b|^(for|if|lists?|returns?|gets?)\b/i;
/** A verb at the start of the sentence or of an item in a list. */
const JOBS =
  /(?<=^|, |\b(?:and|or|can|to) )(analy[sz]e|book|calculate|cancel|classify|compare|convert|create|delete|export|extract|generate|import|notify|process|refund|schedule|search|send|summari[sz]e|translate|update|validate|verif(?:y|ie))s?\b/g;
const ON_ONE_RESOURCE = /^(create|update|delete|cancel|search)/;
const MANY_JOBS = 4;
const MANY_UNLIKE_JOBS = 3;

export const doEverything: Rule = {
  name: 'do-everything',
  severity: 'warning',
  dimension: 'clarity',
  reason: 'A tool with several unlike jobs attracts every request, and no one schema fits them all.',
  repair:
    'Split it into tools with one input and output contract each. Operations on one resource can share an enum.',
  lesson: 'split-or-merge#split',
  facts: ['exam.split', 'api.tool.design'],
  check: eachTool(({ description, parameters }) => {
    const claim = sentencesOf(description).find(
      (sentence) => CATCH_ALL.test(sentence) && !DISCLAIMER.test(sentence),
    );
    if (claim)
      return {
        at: ['description'],
        message: `${quote(claim)} puts no limit on the tool's job.`,
        quote: claim,
      };

    const [purpose = ''] = sentencesOf(description);
    const jobs = [...new Set(purpose.toLowerCase().match(JOBS))];
    const unlike = jobs.filter((job) => !ON_ONE_RESOURCE.test(job));
    const hasModes = parameters.some(({ schema }) => 'enum' in schema);
    if (unlike.length < MANY_UNLIKE_JOBS && (hasModes || jobs.length < MANY_JOBS)) return;
    return {
      at: ['description'],
      message: `One tool claims ${jobs.length} jobs: ${listOf(jobs)}.`,
      quote: purpose,
    };
  }),
};

import { bareToolName } from '../../merge-servers.ts';
import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';
import { subjectsOf, wordsOf } from '../words.ts';

const EMPTY_WORD =
  /^(do|data|info|content|stuff|things?|tool\d*|func(tion)?\d*|helper|utils?|misc|process|handler?|manage|execute|run|action)$/;

export const vagueName: Rule = {
  name: 'vague-name',
  severity: 'warning',
  dimension: 'clarity',
  reason: 'The name is the first thing that the model reads, and all that it sees of a deferred tool.',
  repair: 'Name the action and its object, as in search_invoices.',
  lesson: 'descriptions-decide#rename',
  facts: ['api.tool.design'],
  check: eachTool(({ name, nameConcepts }) => {
    const words = wordsOf(bareToolName(name));
    const hasSubject = subjectsOf(nameConcepts).some(
      (subject) => !/^(\d+|my|v\d+|(tool|func|fn|function)\d*)$/.test(subject),
    );
    if (hasSubject || !words.some((word) => EMPTY_WORD.test(word))) return;
    return { at: ['name'], message: `${quote(name)} does not say what the tool acts on.` };
  }),
};

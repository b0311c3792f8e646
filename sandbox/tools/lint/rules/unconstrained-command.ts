import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';
import { wordSet } from '../words.ts';

const PROGRAM_NOUNS = wordSet('command cmd sql shell');
const MAYBE_PROGRAM_NOUNS = wordSet('query statement code script expression input');
const RUNS_A_LANGUAGE =
  /\b(run|execut|evaluat)\w{0,3}\b[^.]{0,30}\b(sql|shell|bash|python|javascript|code|scripts?)\b|\b(raw|any|arbitrary) (sql|code)\b|^sql\b/i;
const DESCRIBED_AS_PROGRAM = /^((the|an?|any|raw) ){0,2}(shell|bash|sql) (command|query|statement|script)\b/i;
const NAMES_ONE = /^(the )?name of\b/i;
const CONTAINED =
  /\b(sandbox(ed)?|read[- ]only|allow[- ]?list(ed)?|only select|select (statements? |queries )?only)\b/i;

export const unconstrainedCommand: Rule = {
  name: 'unconstrained-command',
  severity: 'warning',
  dimension: 'safety',
  reason: 'A tool that runs any command, code or SQL can do whatever a mistaken or injected request asks.',
  repair:
    'Offer named operations with typed parameters, or restrict what may run and enforce that in your handler.',
  lesson: 'scoped-tools#constrain',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, noun, description, freeText }, tool) => {
    const context = `${description} ${tool.description}`;
    const isProgram =
      DESCRIBED_AS_PROGRAM.test(description) ||
      (PROGRAM_NOUNS.has(noun) && !NAMES_ONE.test(description)) ||
      (MAYBE_PROGRAM_NOUNS.has(noun) && RUNS_A_LANGUAGE.test(context));
    if (!freeText || !isProgram || CONTAINED.test(context)) return;
    return `${quote(name)} is run as given, and accepts any text.`;
  }),
};

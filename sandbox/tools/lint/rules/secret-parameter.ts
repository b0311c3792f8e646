import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';
import { wordsOf } from '../words.ts';

const CREDENTIAL =
  /\b(api ?key|password|(access|auth|api|bearer) token|(client|api) secret|(secret|private) key)$/;

export const secretParameter: Rule = {
  name: 'secret-parameter',
  severity: 'warning',
  dimension: 'safety',
  reason:
    "A credential passed as an argument must sit in the model's context, and ends up in transcripts and logs.",
  repair: 'Remove the parameter, and let the handler read the credential from its environment.',
  lesson: 'mcp-secrets#leaks',
  facts: ['exam.env'],
  check: eachParameter(({ name, freeText }) =>
    freeText && CREDENTIAL.test(wordsOf(name).join(' '))
      ? `${quote(name)} makes the model handle a credential.`
      : undefined,
  ),
};

import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';

const REASONING_NAME = /^(reasoning|thinking|thoughts|thought_?process|chain_?of_?thought|scratchpad)$/i;
const ASKS_FOR_REASONING =
  /\b(chain[- ]of[- ]thought|your (full |internal |step[- ]by[- ]step )+(reasoning|thinking))\b/i;

export const reasoningParameter: Rule = {
  name: 'reasoning-parameter',
  severity: 'info',
  dimension: 'parameters',
  reason: "A parameter that asks for the model's own reasoning can trigger a refusal.",
  repair: 'Remove it, or ask for a short reason that is meant for the user or an audit log.',
  lesson: 'parameters-and-results#names',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, description }) =>
    REASONING_NAME.test(name) || ASKS_FOR_REASONING.test(description)
      ? `${quote(name)} asks the model to write out its reasoning.`
      : undefined,
  ),
};

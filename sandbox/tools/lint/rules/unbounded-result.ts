import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';

const EVERYTHING =
  /\b(returns?|dumps?|gets?|fetch(es)?|retrieves?|lists?) (all|every|the (entire|whole|full|complete)) (\w+ ){0,2}(records?|rows?|logs?|history|database|transactions?|events?|messages?|orders?|customers?|tickets?)\b/i;
const LIMITER = /limit|max|page|cursor|offset|count|top|since|after|from|start|tail|fields|filter/i;

export const unboundedResult: Rule = {
  name: 'unbounded-result',
  severity: 'info',
  dimension: 'parameters',
  reason: 'A result of unlimited size can crowd everything else out of the context.',
  repair: 'Add a limit, a cursor or a filter, and say how much comes back by default.',
  lesson: 'parameters-and-results#pagination',
  facts: ['api.tool.design', 'mcp.output'],
  check: eachTool(({ description, parameters }) => {
    const promise = EVERYTHING.exec(description)?.[0];
    if (
      !promise ||
      parameters.some(({ name }) => LIMITER.test(name)) ||
      /\b(up to|at most|paginat|first \d)/i.test(description)
    )
      return;
    return {
      at: ['description'],
      message: `It promises ${quote(promise)}, and no parameter limits the result.`,
      quote: promise,
    };
  }),
};

import { fillArguments } from './arguments/fill.ts';
import type { EmbeddedPrompt } from './embedded.ts';
import { best, weightedSum } from './maths.ts';
import { contrastingPairs, type Part, repeatsOf, secondRequestFeatures } from './parallel.ts';
import type { Ranked, Weights } from './rank.ts';
import { type Prompt, readPrompt } from './text/prompt.ts';
import type { PlannedCall } from './types.ts';

export const callOf = ({ tool, filling }: Ranked): PlannedCall => ({
  tool: tool.profile.name,
  input: filling.input,
  missing: filling.missing,
});

/** "Orders 41 and 52": a value that one parameter took, listed with others that nothing took. */
export function callsForListedValues(top: Ranked, prompt: Prompt): PlannedCall[] {
  const matches = [...top.filling.matches];
  const taken = new Set(matches.map(([, { value }]) => value));
  const { name, parameters, vocabulary } = top.tool.profile;
  for (const [parameter, { value }] of matches) {
    if (!parameter.required || parameter.kind === 'number' || top.filling.missing.length > 0) continue;
    const isLinked = (index: number): boolean =>
      /^(?:,|,? and(?: in| for| at| of)?) $/.test(
        prompt.text.slice(prompt.values[index - 1]?.end, prompt.values[index]?.start),
      );
    const list = [value];
    for (let index = prompt.values.indexOf(value) + 1; isLinked(index); index++) {
      const next = prompt.values[index];
      if (!next || next.kind !== value.kind || taken.has(next)) break;
      list.push(next);
    }
    const last = list.at(-1) ?? value;
    if (last === value || !/and (?:\w+ )?$/.test(prompt.text.slice(0, last.start))) continue;
    return list.map(({ start, end }) => {
      const alone =
        prompt.text.slice(0, value.start) + prompt.text.slice(start, end) + prompt.text.slice(last.end);
      const { input, missing } = fillArguments(parameters, readPrompt(alone), vocabulary);
      return { tool: name, input, missing };
    });
  }
  return [callOf(top)];
}

/** The parts that are requests of their own, in the prompt's order. Fewer than two means a single request. */
export function separateRequests(parts: Part[], whole: EmbeddedPrompt, weights: Weights): Part[] {
  const main = best(parts, ({ top }) => top.score);
  const accepted = contrastingPairs(parts)
    .filter(
      ([earlier, later]) =>
        weightedSum(secondRequestFeatures(earlier, later, whole), weights.secondRequest) > 0,
    )
    .flat();
  const onePerTool = new Map(
    accepted.toSorted((a, b) => a.top.score - b.top.score).map((part) => [part.top.tool, part]),
  );
  const requests = new Set(main ? [main, ...onePerTool.values(), ...repeatsOf(main, parts)] : []);
  return parts.filter((part) => requests.has(part));
}

/** A part's call. Values that it lacks may stand elsewhere in the prompt: "look up order 41 and refund it". */
export function callOfPart({ top }: Part, whole: Ranked[]): PlannedCall {
  const call = callOf(top);
  const { input = {}, missing = [] } = whole.find(({ tool }) => tool === top.tool)?.filling ?? {};
  const borrowed = call.missing.filter((name) => !missing.includes(name));
  return {
    ...call,
    input: { ...call.input, ...Object.fromEntries(borrowed.map((name) => [name, input[name]])) },
    missing: call.missing.filter((name) => missing.includes(name)),
  };
}

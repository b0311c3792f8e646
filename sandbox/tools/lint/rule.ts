import type { JsonPath } from '../json.ts';
import type { RefusalCode } from '../refusal.ts';
import type { Parameter } from './parameters.ts';
import type { Review, ReviewedTool } from './review.ts';

/** `error` is only for what the Messages API refuses. */
export type Severity = 'error' | 'warning' | 'info';
export type Dimension = 'validity' | 'clarity' | 'distinctness' | 'parameters' | 'safety' | 'routing';

/** One place where a rule is broken. */
export interface Fault {
  /** Absent for the system prompt and for the roster as a whole. */
  toolIndex?: number;
  /** The place within the tool, or `['system']`, or `['tools']`. */
  at: JsonPath;
  message: string;
  /** The text at fault, exactly as written, so that an editor can highlight it. */
  quote?: string;
}

export interface Rule {
  name: string;
  severity: Severity;
  dimension: Dimension;
  reason: string;
  repair: string;
  /** `slug#section` */
  lesson: string;
  facts: string[];
  check: (review: Review) => Fault[];
}

export interface Finding extends Fault, Omit<Rule, 'name' | 'check'> {
  rule: string;
  tool: string | null;
  /** `at`, joined with dots. */
  path: string;
}

export const eachTool =
  (check: (tool: ReviewedTool, review: Review) => Fault | Fault[] | undefined): Rule['check'] =>
  (review) =>
    review.tools.flatMap((tool) =>
      [check(tool, review) ?? []].flat().map((fault) => ({ ...fault, toolIndex: tool.index })),
    );

/** `check` returns a message for a parameter at fault. */
export const eachParameter = (
  check: (parameter: Parameter, tool: ReviewedTool) => string | undefined,
): Rule['check'] =>
  eachTool((tool) =>
    tool.parameters.flatMap((parameter) => {
      const message = check(parameter, tool);
      return message ? { at: parameter.at, message } : [];
    }),
  );

/** Reports the emulator's own refusals, so that a lint error and a 400 never disagree. */
export const refused =
  (...codes: RefusalCode[]): Rule['check'] =>
  ({ refusals }) =>
    refusals
      .filter(({ code }) => codes.includes(code))
      .map(({ toolIndex, at, detail }) => ({
        toolIndex,
        at: toolIndex === undefined ? ['tools'] : at,
        message: detail,
      }));

import type { Embed } from '../selector/types.ts';
import type { Workspace } from '../workspace.ts';
import type { z } from '../zod.ts';
import type { Lab } from './lab.ts';

export interface CheckContext {
  workspace: Workspace;
  starter: Workspace;
  roles?: Lab['roles'];
  embed: Embed | undefined;
}

export interface CheckOutcome {
  /** The share of the check's weight that was earned, from 0 to 1. Only 1 passes. */
  credit: number;
  /** What was observed, in plain text for the learner. */
  evidence: string[];
}

/** A way of checking a workspace. A lab names the kind and gives its parameters. */
export interface CheckKind<Params = unknown> {
  kind: string;
  params: z.ZodType<Params>;
  /** Set when the outcome depends on the sentence encoder. */
  needsEncoder?: boolean;
  /** Throws an `InputError` when the learner's input cannot be read, which costs no attempt. */
  run(params: Params, context: CheckContext): CheckOutcome | Promise<CheckOutcome>;
}

export const defineCheck = <Params>(check: CheckKind<Params>): CheckKind => check;

import { InputError } from '../input-error.ts';
import type { Embed } from '../selector/types.ts';
import type { Workspace } from '../workspace.ts';
import { z } from '../zod.ts';
import type { CheckContext, CheckOutcome } from './check-kind.ts';
import { checkKindNamed } from './check-kinds.ts';
import { applyEdits, editsOf } from './edits.ts';
import type { Lab, LabCheck } from './lab.ts';

export interface CheckResult extends CheckOutcome, Omit<LabCheck, 'kind' | 'params'> {
  passed: boolean;
}

export interface Grade {
  /** From 0 to 1. */
  score: number;
  passed: boolean;
  /** True when a check needed the encoder and had none. */
  provisional: boolean;
  checks: CheckResult[];
}

export const needsEncoder = (lab: Lab): boolean =>
  lab.checks.some(({ kind }) => checkKindNamed(kind).needsEncoder);

export async function runCheck(
  { kind, params }: Pick<LabCheck, 'kind' | 'params'>,
  context: CheckContext,
): Promise<CheckOutcome> {
  const checkKind = checkKindNamed(kind);
  const parsed = checkKind.params.safeParse(params);
  if (!parsed.success)
    throw new InputError(`A "${kind}" check has bad params.\n${z.prettifyError(parsed.error)}`);
  return checkKind.run(parsed.data, context);
}

/** Throws an `InputError` when the workspace cannot be read. */
export async function grade(lab: Lab, submitted: Workspace, embed: Embed | undefined): Promise<Grade> {
  const context = {
    workspace: applyEdits(lab.starter, editsOf(lab, submitted)),
    starter: lab.starter,
    roles: lab.roles,
    embed,
  };
  const checks: CheckResult[] = [];
  for (const { kind, params, ...check } of lab.checks) {
    const outcome = await runCheck({ kind, params }, context);
    checks.push({ ...check, ...outcome, passed: outcome.credit === 1 });
  }
  const possible = checks.reduce((sum, { weight }) => sum + weight, 0);
  const earned = checks.reduce((sum, { weight, credit }) => sum + weight * credit, 0);
  return {
    score: Math.round((earned / possible) * 1000) / 1000,
    passed: checks.every(({ passed }) => passed),
    provisional: !embed && needsEncoder(lab),
    checks,
  };
}

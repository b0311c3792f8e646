import { compareRuns, type PromptChange } from '../../../../sandbox/run/compare-runs.ts';
import { type Overlap, toolOverlaps } from '../../../../sandbox/selector/catalogue.ts';
import type { ToolDefinition } from '../../../../sandbox/tools/definition.ts';
import type { Workspace } from '../../../../sandbox/workspace.ts';
import { changedText, withPromptsOf } from '../../compare/versions.ts';
import { type DiffRow, diffRows } from '../../diff/diff-rows.ts';
import { MATRIX_SIDE, type Matrix, mostOverlapping, overlapMatrix } from '../../suite/matrices.ts';
import type { JobContext } from '../job.ts';
import { index, suite } from './runs.ts';

export interface Comparison {
  changes: PromptChange[];
  /** Absent when too much differs. */
  diff?: DiffRow[];
  provisional: boolean;
}

export async function compare(
  { pinned, workspace }: { pinned: Workspace; workspace: Workspace },
  context: JobContext,
): Promise<Comparison> {
  const before = await suite({ workspace: withPromptsOf(pinned, workspace) }, context);
  const after = await suite({ workspace }, context);
  return {
    changes: compareRuns(before.outcomes, after.outcomes),
    diff: diffRows(changedText(pinned, workspace), changedText(workspace, pinned)),
    provisional: !context.embed,
  };
}

/** The tools that overlap most, and every pair among them. Null without the encoder. */
export async function overlaps(
  { tools }: { tools: ToolDefinition[] },
  context: JobContext,
): Promise<{ matrix: Matrix; pairs: Overlap[] } | null> {
  if (!context.embed) return null;
  await index(tools, context);
  const shown =
    tools.length > MATRIX_SIDE ? mostOverlapping(tools, await toolOverlaps(tools, context.embed)) : tools;
  const pairs = await toolOverlaps(shown, context.embed);
  return { matrix: overlapMatrix(shown, pairs), pairs };
}

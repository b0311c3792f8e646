import type { Workspace } from '../../../sandbox/workspace.ts';

/** What every simulator's panel receives, on a lab page, in free play and in a SCORM package. */
export interface PanelProps {
  workspace: Workspace;
  onChange(workspace: Workspace): void;
  /** The dotted workspace paths that may be edited. Absent in free play, where everything may be. */
  editable?: string[];
}

/** Whether `path` is editable, itself or as part of something that is. */
export function canEdit(editable: string[] | undefined, path: string): boolean {
  return !editable || editable.some((allowed) => path === allowed || path.startsWith(`${allowed}.`));
}

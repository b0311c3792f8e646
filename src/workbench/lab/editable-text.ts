import { stringify } from 'yaml';
import { valueAt } from '../../../sandbox/labs/edits.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { isObject } from '../../../sandbox/tools/json.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';

/** A position means nothing to a learner, so `agents.subagents.1.tools` reads `agents.subagents.writer.tools`. */
function labelOf(path: string, starter: Workspace): string {
  const keys = path.split('.');
  const labels = keys.map((key, index) => {
    const value = valueAt(starter, keys.slice(0, index + 1).join('.'));
    return /^\d+$/.test(key) && isObject(value) && typeof value.name === 'string' ? value.name : key;
  });
  return labels.join('.');
}

/** The editable parts as YAML, in which a file keeps its lines and so can be compared line by line. */
export const editableText = ({ editable, starter }: Lab, workspace: Workspace): string =>
  editable
    .map((path) =>
      stringify(
        { [labelOf(path, starter)]: valueAt(workspace, path) ?? null },
        { lineWidth: 0, aliasDuplicateObjects: false },
      ),
    )
    .join('');

import { type Grade, grade as gradeLab } from '../../../../sandbox/labs/grade.ts';
import type { Lab } from '../../../../sandbox/labs/lab.ts';
import { select as selectTool } from '../../../../sandbox/selector/select.ts';
import type { Selection, SelectionRequest } from '../../../../sandbox/selector/types.ts';
import type { Workspace } from '../../../../sandbox/workspace.ts';
import type { JobContext } from '../job.ts';

export const grade = (
  { lab, workspace }: { lab: Lab; workspace: Workspace },
  { embed }: JobContext,
): Promise<Grade> => gradeLab(lab, workspace, embed);

export const select = (request: SelectionRequest, { embed }: JobContext): Promise<Selection> =>
  selectTool(request, embed);

import type { ToolDefinition } from '../../tools/definition.ts';
import { listOf } from '../../tools/wording.ts';
import type { CheckContext } from '../check-kind.ts';
import { type Cast, castOf } from '../roles.ts';
import type { Finding } from '../tally.ts';

export const castIn = ({ roles = {}, starter, workspace }: CheckContext): Cast =>
  castOf({ roles, starter }, workspace.tools);

/** Judges the one tool that plays a role, or says why there is no such tool. */
export function judgeRole(
  role: string,
  context: CheckContext,
  judge: (tool: ToolDefinition) => Finding[],
): Finding[] {
  const players = castIn(context).get(role) ?? [];
  const [tool] = players;
  if (tool && players.length === 1) return judge(tool);
  if (tool)
    return [
      {
        met: false,
        text: `${listOf(players.map(({ name }) => name))} share the job of ${role}. It needs one tool.`,
      },
    ];
  const takes = context.roles?.[role]?.takes;
  const text = takes
    ? `No tool takes ${takes}, so nothing does the job of ${role}.`
    : `Nothing does the job of ${role} any more.`;
  return [{ met: false, text }];
}

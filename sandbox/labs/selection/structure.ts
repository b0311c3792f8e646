import { counted } from '../../counted.ts';
import { readDescription } from '../../selector/text/description.ts';
import { findMentions, toolNamesOf } from '../../selector/text/mentions.ts';
import type { ToolDefinition } from '../../tools/definition.ts';
import { rules } from '../../tools/lint/rules.ts';
import { conceptsOf, subjectsOf } from '../../tools/lint/words.ts';
import { lint } from '../../tools/lint.ts';
import { listOf, quote } from '../../tools/wording.ts';
import { z } from '../../zod.ts';
import { type CheckKind, defineCheck } from '../check-kind.ts';
import { type Finding, tally } from '../tally.ts';
import { castIn, judgeRole } from './players.ts';

const roleList = z.array(z.string()).min(1);

export const rolesFilled: CheckKind = defineCheck({
  kind: 'roles-filled',
  params: z.strictObject({ roles: roleList }),
  run({ roles }, context) {
    const cast = castIn(context);
    const rolesOf = (tool: ToolDefinition): string[] =>
      roles.filter((role) => cast.get(role)?.includes(tool));
    const findings = roles.flatMap((role) =>
      judgeRole(role, context, (tool) => {
        const jobs = rolesOf(tool);
        if (jobs.length > 1) return [{ met: false, text: `${tool.name} does the jobs of ${listOf(jobs)}.` }];
        return [
          {
            met: true,
            text: tool.name === role ? `${role} is still there.` : `${tool.name} does the job of ${role}.`,
          },
        ];
      }),
    );
    const spare = context.workspace.tools
      .filter((tool) => rolesOf(tool).length === 0)
      .map(({ name }) => name);
    return tally(
      spare.length === 0
        ? findings
        : [...findings, { met: false, text: `No job here needs ${listOf(spare)}.` }],
    );
  },
});

export const renamed: CheckKind = defineCheck({
  kind: 'renamed',
  params: z.strictObject({
    roles: roleList,
    /** Asks for a new word that names a subject, as `rent` does and `data` does not. */
    specific: z.boolean().default(true),
  }),
  run({ roles, specific }, context) {
    const judge = (role: string, { name }: ToolDefinition): Finding => {
      const before = conceptsOf(role);
      const isSpecific =
        !specific ||
        subjectsOf(conceptsOf(name)).some((subject) => !before.has(subject) && /\p{L}{3}/u.test(subject));
      if (name === role) return { met: false, text: `${name} still has its old name.` };
      return {
        met: isSpecific,
        text: isSpecific ? `${role} is now ${name}.` : `${name} says no more about the job than ${role} did.`,
      };
    };
    return tally(roles.flatMap((role) => judgeRole(role, context, (tool) => [judge(role, tool)])));
  },
});

export const rewritten: CheckKind = defineCheck({
  kind: 'rewritten',
  params: z.strictObject({ roles: roleList, minWords: z.number().int().positive().default(6) }),
  run({ roles, minWords }, context) {
    const given = new Set(context.starter.tools.map(({ description }) => description?.trim()));
    function judge({ name, description = '' }: ToolDefinition): Finding[] {
      const words = description.match(/\S+/g)?.length ?? 0;
      if (words > 0 && given.has(description.trim()))
        return [{ met: false, text: `${name} still has a description from the starter.` }];
      const met = words >= minWords;
      return [
        {
          met,
          text: `${name} is described in ${counted(words, 'word')}${met ? '' : ', too few to say what it does and returns'}.`,
        },
      ];
    }
    return tally(roles.flatMap((role) => judgeRole(role, context, judge)));
  },
});

export const boundaryStated: CheckKind = defineCheck({
  kind: 'boundary-stated',
  params: z.strictObject({
    roles: roleList,
    /** Roles whose tools each description must name. Without it, any limit or any other tool's name will do. */
    pointsTo: z.array(z.string()).default([]),
  }),
  run({ roles, pointsTo }, context) {
    const names = toolNamesOf(context.workspace.tools);
    function judge({ name, description = '' }: ToolDefinition): Finding[] {
      const named = findMentions(description, names).flatMap(({ tool }) =>
        tool && tool !== name ? tool : [],
      );
      if (pointsTo.length > 0) {
        return pointsTo.flatMap((role) =>
          judgeRole(role, context, (other) => {
            const met = named.includes(other.name);
            return [
              { met, text: `The description of ${name} ${met ? 'names' : 'does not name'} ${other.name}.` },
            ];
          }),
        );
      }
      const [limit] = readDescription(name, description, names).exclusions;
      if (named.length > 0) return [{ met: true, text: `${name} points to ${listOf([...new Set(named)])}.` }];
      if (limit) return [{ met: true, text: `${name} draws a line: ${quote(limit.quote)}` }];
      return [{ met: false, text: `${name} neither says what it is not for nor names another tool.` }];
    }
    return tally(roles.flatMap((role) => judgeRole(role, context, judge)));
  },
});

export const lintClean: CheckKind = defineCheck({
  kind: 'lint-clean',
  params: z.strictObject({
    rules: z.array(z.enum(rules.map(({ name }) => name))).min(1),
    /** Without it, every tool and the system prompt are reviewed. */
    roles: roleList.optional(),
  }),
  run({ rules: wanted, roles }, context) {
    const cast = castIn(context);
    const reviewed = roles?.flatMap((role) => cast.get(role) ?? []).map(({ name }) => name);
    const faults = lint(context.workspace).filter(
      ({ rule, tool }) => wanted.includes(rule) && (!reviewed || reviewed.includes(tool ?? '')),
    );
    if (faults.length === 0)
      return {
        credit: 1,
        evidence: [`The review finds nothing under ${counted(wanted.length, 'rule')}: ${listOf(wanted)}.`],
      };
    return {
      credit: 1 - new Set(faults.map(({ rule }) => rule)).size / wanted.length,
      evidence: faults.slice(0, 12).map(({ tool, message }) => (tool ? `${tool}: ${message}` : message)),
    };
  },
});

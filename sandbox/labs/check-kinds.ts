import { agentsChecks } from '../agents/checks.ts';
import { builtinsChecks } from '../builtins/checks.ts';
import { errorsChecks } from '../errors/checks.ts';
import { InputError } from '../input-error.ts';
import { mcpConfigChecks } from '../mcp/config/checks.ts';
import { mcpServerChecks } from '../mcp/protocol/checks.ts';
import { requestChecks } from '../run/checks.ts';
import type { CheckKind } from './check-kind.ts';
import { selectionChecks } from './selection-checks.ts';

export const checkKinds: CheckKind[] = [
  ...selectionChecks,
  ...requestChecks,
  ...errorsChecks,
  ...agentsChecks,
  ...mcpConfigChecks,
  ...mcpServerChecks,
  ...builtinsChecks,
];

export function checkKindNamed(name: string): CheckKind {
  const found = checkKinds.find(({ kind }) => kind === name);
  if (found) return found;
  const known = checkKinds.map(({ kind }) => kind).join(', ');
  throw new InputError(`There is no kind of check called "${name}". Use one of: ${known}.`);
}

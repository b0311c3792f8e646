import type { CheckKind } from './check-kind.ts';
import { inputExamples, schemaInputs } from './selection/contracts.ts';
import { ownWords, systemKept } from './selection/guards.ts';
import { unseenRouting, visibleRouting } from './selection/routing.ts';
import { boundaryStated, lintClean, renamed, rewritten, rolesFilled } from './selection/structure.ts';

export const selectionChecks: CheckKind[] = [
  visibleRouting,
  unseenRouting,
  rolesFilled,
  renamed,
  rewritten,
  boundaryStated,
  lintClean,
  schemaInputs,
  inputExamples,
  ownWords,
  systemKept,
];

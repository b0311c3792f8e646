import type { CheckKind } from './check-kind.ts';

export const selectionChecks: CheckKind[] = [];

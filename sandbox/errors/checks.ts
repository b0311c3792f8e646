import type { CheckKind } from '../labs/check-kind.ts';

export const errorsChecks: CheckKind[] = [];

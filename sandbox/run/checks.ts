import type { CheckKind } from '../labs/check-kind.ts';
import { cacheReuse, loadedTokens } from './checks/cache.ts';
import { historyKept, historyResult } from './checks/history.ts';
import { loopCalls } from './checks/loop.ts';
import { requestAccepted, systemNamesTool, toolChoice } from './checks/settings.ts';
import { toolFlag, toolsKept } from './checks/tools.ts';

export const requestChecks: CheckKind[] = [
  requestAccepted,
  toolChoice,
  systemNamesTool,
  loopCalls,
  toolFlag,
  toolsKept,
  historyKept,
  historyResult,
  loadedTokens,
  cacheReuse,
];

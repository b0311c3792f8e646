import type { HookCallback, Options } from '@anthropic-ai/claude-agent-sdk';

export function readBeforeCommenting(): Options['hooks'] {
  let hasRead = false;

  const noteRead: HookCallback = async () => {
    hasRead = true;
    return {};
  };
  const gate: HookCallback = async () => {
    if (hasRead) return {};
    return {
      hookSpecificOutput: {
        hookEventName: 'PreToolUse',
        permissionDecision: 'deny',
        permissionDecisionReason: 'Read the changed code, then comment.',
      },
    };
  };
  return {
    PostToolUse: [{ matcher: 'Read', hooks: [noteRead] }],
    PreToolUse: [{ matcher: 'mcp__review__.*', hooks: [gate] }],
  };
}

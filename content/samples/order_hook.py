from claude_agent_sdk import HookJSONOutput, HookMatcher
from claude_agent_sdk.types import HookEvent


def read_before_commenting() -> dict[HookEvent, list[HookMatcher]]:
    has_read = False

    async def note_read(*_: object) -> HookJSONOutput:
        nonlocal has_read
        has_read = True
        return {}

    async def gate(*_: object) -> HookJSONOutput:
        if has_read:
            return {}
        return {
            "hookSpecificOutput": {
                "hookEventName": "PreToolUse",
                "permissionDecision": "deny",
                "permissionDecisionReason": "Read the changed code, then comment.",
            }
        }

    return {
        "PostToolUse": [HookMatcher(matcher="Read", hooks=[note_read])],
        "PreToolUse": [HookMatcher(matcher="mcp__review__.*", hooks=[gate])],
    }

from typing import Any

from claude_agent_sdk import ClaudeAgentOptions, create_sdk_mcp_server, tool

comments: list[str] = []


@tool(
    "add_comment",
    "Adds one comment to the review. Name the file and line in it.",
    {"text": str},
)
async def add_comment(args: dict[str, Any]) -> dict[str, Any]:
    comments.append(args["text"])
    return {"content": [{"type": "text", "text": "Added."}]}


options = ClaudeAgentOptions(
    # What exists.
    tools=["Read", "Grep", "Glob"],
    mcp_servers={"review": create_sdk_mcp_server("review", tools=[add_comment])},
    strict_mcp_config=True,
    setting_sources=[],
    # What may run.
    allowed_tools=["mcp__review__add_comment"],
    permission_mode="dontAsk",
    # When to give up.
    max_turns=40,
    max_budget_usd=2,
)

from anthropic import Anthropic
from anthropic.types import ToolParam, ToolUseBlock

FLAG_FOR_REVIEW: ToolParam = {
    "name": "flag_for_review",
    "description": "Sends a page to a person when no other tool fits it.",
    "input_schema": {
        "type": "object",
        "properties": {"reason": {"type": "string"}},
        "required": ["reason"],
    },
}


def extract(
    client: Anthropic, record_tools: list[ToolParam], page: str
) -> ToolUseBlock:
    response = client.messages.create(
        model="claude-haiku-5-5",
        max_tokens=1024,
        tools=[*record_tools, FLAG_FOR_REVIEW],
        tool_choice={"type": "any", "disable_parallel_tool_use": True},
        messages=[{"role": "user", "content": page}],
    )
    # Even a forced call can be cut short by max_tokens.
    if response.stop_reason != "tool_use":
        raise RuntimeError(f"No record: {response.stop_reason}")
    return next(b for b in response.content if b.type == "tool_use")

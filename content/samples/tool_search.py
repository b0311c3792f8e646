from anthropic import Anthropic
from anthropic.types import Message, ToolParam


def ask_with_search(
    client: Anthropic,
    everyday: list[ToolParam],
    rare: list[ToolParam],
    question: str,
) -> Message:
    deferred: list[ToolParam] = [{**t, "defer_loading": True} for t in rare]
    return client.messages.create(
        model="claude-sonnet-5-5",
        max_tokens=4096,
        tools=[
            *everyday,
            {
                "type": "tool_search_tool_bm25_20251119",
                "name": "tool_search_tool_bm25",
                # The last loaded tool ends the cached prefix.
                "cache_control": {"type": "ephemeral"},
            },
            *deferred,
        ],
        messages=[{"role": "user", "content": question}],
    )

from collections.abc import Callable

from anthropic import Anthropic
from anthropic.types import (
    Message, MessageParam, ToolParam, ToolResultBlockParam, ToolUseBlock,
)

MAX_TURNS = 10


def answer(
    client: Anthropic,
    tools: list[ToolParam],
    run: Callable[[ToolUseBlock], str],
    question: str,
) -> Message:
    messages: list[MessageParam] = [{"role": "user", "content": question}]

    for _ in range(MAX_TURNS):
        response = client.messages.create(
            model="claude-haiku-5-5",
            max_tokens=1024,
            tools=tools,
            messages=messages,
        )
        if response.stop_reason == "end_turn":
            return response
        if response.stop_reason != "tool_use":
            raise RuntimeError(f"Stopped early: {response.stop_reason}")

        results: list[ToolResultBlockParam] = [
            {"type": "tool_result", "tool_use_id": b.id, "content": run(b)}
            for b in response.content
            if b.type == "tool_use"
        ]
        messages.append({"role": "assistant", "content": response.content})
        messages.append({"role": "user", "content": results})

    raise RuntimeError(f"No answer after {MAX_TURNS} turns")

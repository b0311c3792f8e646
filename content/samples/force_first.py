from anthropic import Anthropic
from anthropic.types import Message, MessageParam, ToolChoiceParam, ToolParam


def next_turn(
    client: Anthropic, tools: list[ToolParam], messages: list[MessageParam]
) -> Message:
    """Sends one request of the loop. Only the opening one is forced."""
    choice: ToolChoiceParam = {"type": "auto"}
    if len(messages) == 1:
        choice = {"type": "tool", "name": "record_lot_details"}
    return client.messages.create(
        model="claude-haiku-5-5",
        max_tokens=1024,
        tools=tools,
        messages=messages,
        tool_choice=choice,
    )

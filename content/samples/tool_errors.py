import json
from typing import Literal

from mcp.types import CallToolResult, TextContent

Category = Literal["transient", "validation", "business", "permission"]


def failure(
    category: Category, message: str, **details: object
) -> CallToolResult:
    error = {
        "errorCategory": category,
        "isRetryable": category == "transient",
        "message": message,
        **details,
    }
    return CallToolResult(
        is_error=True,
        content=[TextContent(type="text", text=json.dumps(error))],
    )

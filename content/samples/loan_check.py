import json
import logging
from collections.abc import Callable

from mcp.types import CallToolResult, TextContent

from tool_errors import failure

# Gives None for an unknown vehicle, and raises OSError on an outage.
Register = Callable[[str], list[str] | None]


def check_loans(register: Register, vin: str) -> CallToolResult:
    try:
        loans = register(vin)
    except OSError:
        logging.exception("Loan register failed")
        return failure(
            "transient",
            f"The register did not answer, so the status of {vin} is unknown. "
            "Try again in 30 seconds. Do not report the car as clear.",
        )
    if loans is None:
        return failure(
            "validation",
            f"No vehicle has the number {vin}. Ask the user to check it.",
        )

    note = f"The register was searched and lists {len(loans)}."
    text = json.dumps({"vin": vin, "openLoans": loans, "note": note})
    return CallToolResult(content=[TextContent(type="text", text=text)])

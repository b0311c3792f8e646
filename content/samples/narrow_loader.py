from collections.abc import Callable
from urllib.parse import urlsplit

from mcp.types import CallToolResult, TextContent

from tool_errors import failure

HOSTS = ["filings.example.org", "reports.example.com"]


def load_company_report(
    download: Callable[[str], str], address: str
) -> CallToolResult:
    url = urlsplit(address)
    if url.scheme != "https" or url.netloc not in HOSTS:
        return failure(
            "validation",
            f"Only https reports on {' or '.join(HOSTS)} can be loaded. "
            "If you need another source, tell the coordinator.",
        )
    text = download(url.geturl())
    return CallToolResult(content=[TextContent(type="text", text=text)])

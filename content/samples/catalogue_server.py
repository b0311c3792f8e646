from collections.abc import Callable

from mcp.server.mcpserver import MCPServer


def add_catalogue(
    server: MCPServer, summaries: Callable[[], dict[str, str]]
) -> None:
    @server.resource("warehouse://catalogue")
    def catalogue() -> str:
        """Every table, with a line on what it holds."""
        return "\n".join(
            f"{table}: {summary}" for table, summary in summaries().items()
        )

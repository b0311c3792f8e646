from collections.abc import Callable

from mcp.server.mcpserver import MCPServer


def add_rooms(server: MCPServer, timetable: Callable[[str, str], str]) -> None:
    @server.resource("rooms://{building}/{room}/timetable", name="timetable")
    def read_timetable(building: str, room: str) -> str:
        """This week's bookings for one room."""
        return timetable(building, room)

    @server.prompt()
    def plan_exam(seats: str) -> str:
        """Starts the search for an exam room."""
        return f"Find a quiet, step-free room with {seats} desks."

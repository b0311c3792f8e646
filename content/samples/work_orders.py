import json

PAGE_SIZE = 20
FIELDS = ["id", "bus", "fault", "status", "opened"]


def page_of(matches: list[dict[str, object]], offset: int = 0) -> str:
    orders = [
        {key: order[key] for key in FIELDS}
        for order in matches[offset : offset + PAGE_SIZE]
    ]

    end = offset + len(orders)
    hint = (
        f"Pass offset {end} for more, or narrow by status or opened_after."
        if end < len(matches)
        else "There are no more."
    )
    return json.dumps({"total": len(matches), "orders": orders, "next": hint})

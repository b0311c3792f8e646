import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from tool_errors import Category

MAX_ATTEMPTS = 3


@dataclass
class Outcome:
    text: str
    error_category: Category | None = None
    attempts: int = 1


def with_retries(
    search: Callable[[], Outcome], first_delay: float = 1.0
) -> Outcome:
    attempts = 1
    while True:
        outcome = search()
        may_clear = outcome.error_category == "transient"
        if not may_clear or attempts == MAX_ATTEMPTS:
            return replace(outcome, attempts=attempts)
        time.sleep(first_delay * 2 ** (attempts - 1))
        attempts += 1

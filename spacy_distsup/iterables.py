"""Utilities for iterables."""

from collections.abc import Callable, Iterable, Iterator


def take_within_budget[Item](
    items: Iterable[Item], get_size: Callable[[Item], int], budget: int
) -> Iterator[Item]:
    """Yield the first items, up to and including the one whose size exhausts `budget`."""
    for item in items:
        yield item
        budget -= get_size(item)
        if budget <= 0:
            return

"""Looks for what a program has built before a call, and which a new count would leave as it is."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

MAX_DEPTH = 3
MAX_ITEMS = 10
PEGS = 3


def members(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, list | tuple | deque):
        return value
    return getattr(value, "__dict__", {}).values() if type(value).__module__ == "__main__" else ()


def contents(values: Iterable[object], depth: int = MAX_DEPTH) -> Iterator[object]:
    for value in values:
        yield value
        if depth:
            yield from contents(islice(members(value), MAX_ITEMS), depth - 1)


def holds_pegs(values: Iterable[object]) -> bool:
    return sum(isinstance(value, list | deque) for value in contents(values)) >= PEGS


def holds_count(values: Iterable[object], count: int) -> bool:
    return any(type(value) is int and value == count for value in contents(values))

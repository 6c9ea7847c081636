"""Writes what a call returns or yields as lines of output, one for each move."""

from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum
from types import FrameType

from .recorder import Recorder


def is_sequence(value: object) -> bool:
    return isinstance(value, list | deque | Iterator)


def moves_in(result: object) -> Iterable[object]:
    if isinstance(result, tuple | dict):
        # The moves may come with their number, as in `return moves, count`.
        parts = list(result.values() if isinstance(result, dict) else result)
        lists = list(filter(is_sequence, parts))
        if len(lists) == 1:
            return lists[0]
        is_one_move = all(isinstance(part, int) or isinstance(part, str) and part.isalnum() for part in parts)
        return [result] if is_one_move and parts else parts
    if isinstance(result, list) and not all(isinstance(item, list) for item in result):
        # A list among the moves, as `append` leaves in place of `extend`, is not a move.
        return ["[…]" if isinstance(item, list) else item for item in result]
    if is_sequence(result):
        return result
    return [] if result is None else [result]


def line_of(move: object) -> str:
    if type(move) in (tuple, list):
        return f"({', '.join(part.name if isinstance(part, Enum) else str(part) for part in move)})"
    has_no_text = type(move).__repr__ is object.__repr__ and type(move).__str__ is object.__str__
    return str(getattr(move, "__dict__", move) if has_no_text else move)


def yielding_frame(moves: object) -> FrameType | None:
    while getattr(getattr(moves, "gi_yieldfrom", None), "gi_frame", None):
        moves = moves.gi_yieldfrom
    return getattr(moves, "gi_frame", None)


def write_returned(result: object, recorder: Recorder) -> None:
    moves = moves_in(result)
    for move in moves:
        recorder.write(line_of(move).removesuffix("\n") + "\n", "returned", yielding_frame(moves))

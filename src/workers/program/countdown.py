"""Finds the disk count that a recursion begins with: the argument that each call lowers by one."""

from types import FrameType


def lowered_arguments(outer: FrameType, inner: FrameType) -> dict[str, int]:
    """With their values in the outer call."""
    code, before, after = inner.f_code, outer.f_locals, inner.f_locals
    whole = [name for name in code.co_varnames[: code.co_argcount] if type(after[name]) is int]
    return {name: before[name] for name in whole if type(before.get(name)) is int and before[name] - 1 == after[name]}


class Countdown:
    def __init__(self) -> None:
        self.candidates: dict[str, int] = {}

    def see(self, frame: FrameType) -> None:
        if len(self.candidates) == 1 or frame.f_back.f_code is not frame.f_code:
            return
        lowered = lowered_arguments(frame.f_back, frame)
        # A numbered peg may also fall by one, but not at every call.
        self.candidates = {name: first for name, first in self.candidates.items() if name in lowered} or lowered

    def start(self) -> int | None:
        return next(iter(self.candidates.values()), None)

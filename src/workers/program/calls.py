"""Follows the calls of a program's own functions, without rewriting the program."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import CO_OPTIMIZED
from sys import monitoring
from types import CodeType, FrameType

from .arguments import describe_call
from .countdown import Countdown

FILE_NAME = "program.py"
TOOL = monitoring.DEBUGGER_ID
events = monitoring.events


@dataclass(slots=True, eq=False)
class Call:
    text: str
    caller: "Call | None"
    line: int
    depth: int
    # Only the calls that something refers to get a number, and are sent to the page.
    number: int | None = None


# A line of the program, and the call that is running it.
type Site = tuple[Call | None, int]


def code_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_within(constant)


def is_function(code: CodeType) -> bool:
    return bool(code.co_flags & CO_OPTIMIZED) and code.co_name not in ("<genexpr>", "__annotate__")


class Calls:
    def __init__(self) -> None:
        self.by_frame: dict[FrameType, Call] = {}
        self.started: set[CodeType] = set()
        self.countdown = Countdown()
        self.deepest = 0

    def site(self, frame: FrameType | None) -> Site:
        """Where the program is, seen from a frame that may be a library's."""
        line = 0
        while frame:
            if frame.f_code.co_filename == FILE_NAME:
                line = line or frame.f_lineno or 0
                if call := self.by_frame.get(frame):
                    return call, line
            frame = frame.f_back
        return None, line

    def site_of(self, error: BaseException) -> Site:
        """The innermost line of the program that the error passed through."""
        call, line, entry = None, 0, error.__traceback__
        while entry:
            frame = entry.tb_frame
            # The call that overflows the stack never starts, so the error is its caller's.
            started = frame in self.by_frame or not is_function(frame.f_code)
            if frame.f_code.co_filename == FILE_NAME and started:
                call, line = self.by_frame.get(frame, call), entry.tb_lineno or line
            entry = entry.tb_next
        return call, line

    @contextmanager
    def following(self, program: CodeType, tick: Callable[[], None]) -> Iterator[None]:
        """`tick` is called at every call and at every turn of a loop."""

        def on_start(*_: object) -> None:
            frame = sys._getframe(1)
            caller, line = self.site(frame.f_back)
            depth = caller.depth + 1 if caller else 1
            self.by_frame[frame] = Call(describe_call(frame), caller, line, depth)
            self.started.add(frame.f_code)
            self.countdown.see(frame)
            self.deepest = max(self.deepest, depth)
            tick()

        def on_return(*_: object) -> None:
            self.by_frame.pop(sys._getframe(1), None)

        monitoring.use_tool_id(TOOL, "hanoi")
        monitoring.register_callback(TOOL, events.PY_START, on_start)
        monitoring.register_callback(TOOL, events.PY_RETURN, on_return)
        monitoring.register_callback(TOOL, events.JUMP, lambda *_: tick())
        for code in code_within(program):
            calls = events.PY_START | events.PY_RETURN if is_function(code) else events.NO_EVENTS
            monitoring.set_local_events(TOOL, code, calls | events.JUMP)
        try:
            yield
        finally:
            monitoring.free_tool_id(TOOL)

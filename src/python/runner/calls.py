"""Follows the calls of a program's own functions, without rewriting the program."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from sys import monitoring
from types import CodeType, FrameType, TracebackType
from typing import Protocol

from .arguments import describe_call
from .program import FILE_NAME, Program, code_within, is_function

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


class Watcher(Protocol):
    def on_start(self, frame: FrameType) -> None:
        """The frame's variables are still its arguments, and may be changed."""

    def on_return(self, frame: FrameType, value: object) -> None: ...


class Calls:
    def __init__(self) -> None:
        self.by_frame: dict[FrameType, Call] = {}
        self.recursive: set[CodeType] = set()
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

    def is_in_recursion(self, frame: FrameType | None) -> bool:
        while frame and frame.f_code not in self.recursive:
            frame = frame.f_back
        return frame is not None

    def origin_of(self, error: BaseException) -> TracebackType | None:
        """The innermost line of the program that the error passed through."""
        origin, entry = None, error.__traceback__
        while entry:
            frame = entry.tb_frame
            # The call that overflows the stack never starts, so the error is its caller's.
            started = frame in self.by_frame or not is_function(frame.f_code)
            if frame.f_code.co_filename == FILE_NAME and started:
                origin = entry
            entry = entry.tb_next
        return origin

    def follow(self, program: Program, watcher: Watcher, tick: Callable[[], None]) -> None:
        """`tick` is called at every call and at every turn of a loop."""

        def on_start(code: CodeType, _: int) -> None:
            frame = sys._getframe(1)
            watcher.on_start(frame)
            caller, line = self.site(frame.f_back)
            depth = caller.depth + 1 if caller else 1
            self.by_frame[frame] = Call(describe_call(frame), caller, line, depth)
            if frame.f_back.f_code is code:
                self.recursive.add(code)
            self.deepest = max(self.deepest, depth)
            tick()

        def on_return(_code: CodeType, _offset: int, value: object) -> None:
            frame = sys._getframe(1)
            watcher.on_return(frame, value)
            self.by_frame.pop(frame, None)

        monitoring.use_tool_id(TOOL, "hanoi")
        monitoring.register_callback(TOOL, events.PY_START, on_start)
        monitoring.register_callback(TOOL, events.PY_RETURN, on_return)
        monitoring.register_callback(TOOL, events.JUMP, lambda *_: tick())
        for code in code_within(program.module):
            calls = events.PY_START | events.PY_RETURN if is_function(code) else events.NO_EVENTS
            monitoring.set_local_events(TOOL, code, calls | events.JUMP)

"""Tells the page what a program prints, and from where, in the messages of protocol.ts."""

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from types import FrameType
from typing import NoReturn

from .calls import Call, Calls, Site

# The page can end the worker at any moment, and keeps only what it has been sent by then.
SECONDS_BETWEEN_REPORTS = 0.05
# So many go out without that wait, as a line is printed.
PROMPT_REPORTS = 100
# One also goes out whenever the calls have got deeper by one part in so many.
DEPTH_STEP = 16


def clip(text: str, lines: int, characters: int) -> str:
    *whole, rest = text[:characters].split("\n", lines)
    return "\n".join([*whole, rest if len(whole) < lines else ""])


class Halt(BaseException):
    """Unwinds the program. It is raised again at every call and loop, so no `except` can hold it."""


class Recorder:
    def __init__(self, calls: Calls, limits: dict[str, float], send: Callable[[dict], None]) -> None:
        self.calls, self.send = calls, send
        self.lines_left, self.characters_left = limits["lines"], limits["characters"]
        self.deadline = monotonic() + limits["seconds"]
        self.new_calls: list[dict] = []
        self.writes: list[tuple[Site, str, str | None, list[str]]] = []
        self.call_count = self.reports = self.deepest = 0
        self.due = 0.0
        # Whether what is printed now has no part in the verdict.
        self.is_aside = False
        self.is_halting = self.ended = False

    def number(self, call: Call | None) -> int | None:
        unsent, outer = [], call
        while outer and outer.number is None:
            unsent.append(outer)
            outer = outer.caller
        for new in reversed(unsent):
            new.number = self.call_count
            self.call_count += 1
            self.new_calls.append({"text": new.text, "call": new.caller and new.caller.number, "line": new.line})
        return call and call.number

    def report(self, site: Site, ending: dict | None = None) -> None:
        if self.ended:
            return
        writes = [
            {"text": "".join(pieces), "stream": stream, "answer": answer, "call": self.number(call), "line": line}
            for (call, line), stream, answer, pieces in self.writes
        ]
        at = {"call": self.number(site[0]), "line": site[1]}
        self.send({"kind": "trace", "calls": self.new_calls, "writes": writes, "at": at, "ending": ending})
        self.new_calls, self.writes = [], []
        self.reports += 1
        self.due = monotonic() + SECONDS_BETWEEN_REPORTS
        self.ended = ending is not None

    def halt(self) -> NoReturn:
        self.is_halting = True
        raise Halt

    def end(self, site: Site, kind: str) -> NoReturn:
        self.report(site, {"kind": kind})
        self.halt()

    def tick(self) -> None:
        if self.is_halting:
            raise Halt
        now = monotonic()
        if now >= self.deadline:
            self.end(self.calls.site(sys._getframe()), "time-limit")
        # Recursion through C, as with `functools.cache`, overflows the browser's stack with no warning.
        if self.calls.deepest > self.deepest or now >= self.due:
            self.deepest = self.calls.deepest + self.calls.deepest // DEPTH_STEP
            # With the stack nearly full, the report waits for a later tick.
            with suppress(RecursionError):
                self.report(self.calls.site(sys._getframe()))

    def write(self, text: str, stream: str, frame: FrameType | None, answer: str | None = None) -> None:
        if self.is_halting or not text:
            return
        if self.is_aside and stream.startswith("std"):
            stream = "aside"
        site = self.calls.site(frame)
        breaks = text.count("\n")
        if breaks >= self.lines_left or len(text) > self.characters_left:
            fitting = clip(text, self.lines_left, self.characters_left)
            if fitting != text:
                self.writes.append((site, stream, answer, [fitting]))
                self.end(site, "output-limit")
        self.lines_left -= breaks
        self.characters_left -= len(text)

        last = self.writes and self.writes[-1]
        if last and last[0] == site and last[1] == stream and stream != "question":
            last[3].append(text)
        else:
            self.writes.append((site, stream, answer, [text]))
        if breaks:
            if self.reports < PROMPT_REPORTS:
                self.due = 0
            self.tick()


class Pipe(io.RawIOBase):
    def __init__(self, recorder: Recorder, stream: str) -> None:
        self.recorder, self.stream = recorder, stream

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        self.recorder.write(str(data, "utf-8", "replace"), self.stream, sys._getframe(1))
        return len(data)


def text_stream(recorder: Recorder, stream: str) -> io.TextIOWrapper:
    """A real text file, since programs reach for its `buffer` and `reconfigure`."""
    return io.TextIOWrapper(Pipe(recorder, stream), "utf-8", write_through=True)

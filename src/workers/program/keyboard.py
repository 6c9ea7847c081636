"""Answers `input()` as a person at the keyboard would."""

import sys
from dis import opmap
from types import FrameType

from .recorder import Recorder


def discards_result(frame: FrameType) -> bool:
    """Whether the call under way is a statement by itself, as `input("Press Enter")` is."""
    following = frame.f_code.co_code[frame.f_lasti + 2 :: 2]
    return next(operation for operation in following if operation != opmap["CACHE"]) == opmap["POP_TOP"]


class Keyboard:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def input(self, prompt: object = "") -> str:
        frame = sys._getframe(1)
        # The program may have put a stream of its own there, which holds back what came before.
        sys.stdout.flush()
        if discards_result(frame):
            self.recorder.write(f"{prompt}\n", "pause", frame)
            return ""
        line = sys.stdin.readline()
        answer = line.removesuffix("\n") if line else None
        self.recorder.write(f"{prompt}\n", "question", frame, answer)
        if answer is None:
            # The page ends the worker on hearing this, so it does not matter if the program catches the exit.
            self.recorder.report(self.recorder.calls.site(frame), {"kind": "unanswered"})
            raise SystemExit
        return answer

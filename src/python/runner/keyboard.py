"""Answers `input()` as a person at the keyboard would."""

import ast
import sys
from dis import get_instructions
from functools import cache
from types import CodeType

from .program import Program
from .recorder import Recorder


@cache
def discards_result(program: Program, code: CodeType, offset: int) -> bool:
    """Whether the call at this offset is a statement by itself, or fills a variable that nothing reads."""
    following = next(step for step in get_instructions(code) if step.offset > offset)
    if not following.opname.startswith(("STORE_NAME", "STORE_FAST", "STORE_GLOBAL")):
        return following.opname == "POP_TOP"
    # One instruction may store a variable and load the next.
    stored = following.argval if isinstance(following.argval, str) else following.argval[0]
    return all(variable.id != stored for variable in program.variables(ast.Load))


class Keyboard:
    def __init__(self, program: Program, recorder: Recorder) -> None:
        self.program, self.recorder = program, recorder
        self.answered: set[tuple[CodeType, int]] = set()

    def input(self, prompt: object = "") -> str:
        frame, calls = sys._getframe(1), self.recorder.calls
        place = frame.f_code, frame.f_lasti
        # The program may have put a stream of its own there, which holds back what came before.
        sys.stdout.flush()
        # A new question in the midst of a recursion is "Go on?". One that comes again has refused its answer.
        is_between_moves = place not in self.answered and calls.is_in_recursion(frame)
        if is_between_moves or discards_result(self.program, *place):
            self.recorder.write(f"{prompt}\n", "pause", frame)
            return ""
        self.answered.add(place)
        line = sys.stdin.readline()
        answer = line.removesuffix("\n") if line else None
        self.recorder.write(f"{prompt}\n", "question", frame, answer)
        if answer is None:
            self.recorder.end(calls.site(frame), "unanswered")
        return answer

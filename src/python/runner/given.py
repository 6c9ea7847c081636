"""Gives a function its puzzle: in the program's own call of it, or in a new one."""

import sys
from contextlib import suppress
from inspect import BoundArguments
from types import FrameType, ModuleType

from .arguments import describe_argument, describe_call
from .entries import functions_in, parameters_of
from .program import Program
from .recorder import Halt, Recorder
from .returned import write_returned


class GivenCall:
    def __init__(self, request: dict, program: Program, main: ModuleType, recorder: Recorder) -> None:
        self.entry, self.arguments, self.goes_on = request["entry"], request["arguments"], request["goesOn"]
        self.program, self.main, self.recorder = program, main, recorder
        self.code = program.functions[self.entry["function"]] if self.entry["kind"] == "own" else None
        self.frame: FrameType | None = None
        self.has_returned = False
        self.result: object = None
        recorder.is_aside = True

    def begin(self, text: str) -> None:
        sys.stdout.flush()
        self.recorder.is_aside = False
        self.recorder.send({"kind": "called", "text": text})

    def on_start(self, frame: FrameType) -> None:
        if frame.f_code is not self.code:
            return
        # This is the next test call, which has no part in the verdict.
        if self.has_returned:
            self.recorder.halt()
        if self.frame is None:
            self.frame = frame
            frame.f_locals.update(self.arguments)
            self.begin(describe_call(frame))

    def on_return(self, frame: FrameType, value: object) -> None:
        if frame is not self.frame:
            return
        self.has_returned = True
        if not self.goes_on:
            self.result = value
            sys.stdout.flush()
            self.recorder.halt()

    def run_own(self) -> None:
        try:
            exec(self.program.module, vars(self.main))
        except Halt:
            if self.recorder.ended:
                raise
        except AssertionError:
            # The program's own test expects the count that it gave.
            if not self.has_returned:
                raise

    def run_made(self) -> None:
        # Whatever goes wrong after the function is defined is no fault of the function's.
        with suppress(Exception, SystemExit):
            exec(self.program.module, vars(self.main))
        name = self.entry["name"]
        bound = BoundArguments(parameters_of(functions_in(self.main, self.program)[name]), self.arguments)
        shown = [describe_argument(value) for value in bound.args]
        shown += [f"{keyword}={describe_argument(value)}" for keyword, value in bound.kwargs.items()]
        # A method needs an object: `Solution.solve` is called as `Solution().solve`.
        callee = name.replace(".", "().")
        self.begin(f"{callee}({', '.join(shown)})")
        self.result = eval(callee, vars(self.main))(*bound.args, **bound.kwargs)

    def run(self) -> None:
        if self.code:
            self.run_own()
        else:
            self.run_made()
        self.recorder.is_halting = False
        # What a generator does as it is read belongs to the call.
        self.code = None
        write_returned(self.result, self.recorder)

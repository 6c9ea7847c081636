"""Gives a function its puzzle: in the program's own call of it, or in a new one."""

import builtins
import sys
from inspect import BoundArguments
from types import CodeType, FrameType, ModuleType

from .arguments import describe_argument, describe_call
from .entries import functions_in, parameters_of
from .program import Program
from .recorder import Halt, Recorder
from .returned import write_returned

PRINT = print


class GivenCall:
    def __init__(self, request: dict, program: Program, main: ModuleType, recorder: Recorder) -> None:
        self.entry, self.arguments, self.goes_on = request["entry"], request["arguments"], request["goesOn"]
        self.program, self.main, self.recorder = program, main, recorder
        # The function whose calls are awaited, for as long as the program itself runs.
        self.awaited: CodeType | None = program.functions[self.entry["function"]]
        self.frame: FrameType | None = None
        self.has_returned = False
        self.result: object = None
        recorder.is_aside = True

    def begin(self, text: str) -> None:
        sys.stdout.flush()
        # A test may be catching what is printed. The stream that it gave is held, since to drop one is to close it.
        self.replaced_stream, sys.stdout = sys.stdout, sys.__stdout__
        builtins.print = PRINT
        self.recorder.is_aside = False
        self.recorder.send({"kind": "called", "text": text})

    def on_start(self, frame: FrameType) -> None:
        if frame.f_code is not self.awaited:
            return
        # Any other test call has no part in the verdict, and must leave nothing behind.
        if self.has_returned or self.entry["kind"] == "made":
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

    def run_program(self) -> None:
        try:
            exec(self.program.module, vars(self.main))
        except Halt:
            if self.recorder.ended:
                raise
        except (Exception, SystemExit) as error:
            # The program's own test expects the count that it gave. Before a call is made, no error is the function's.
            is_own_test = self.has_returned and isinstance(error, AssertionError)
            if self.entry["kind"] == "own" and not is_own_test:
                raise
        self.awaited = None
        self.recorder.is_halting = False

    def make_call(self) -> object:
        name = self.entry["name"]
        bound = BoundArguments(parameters_of(functions_in(self.main, self.program)[name]), self.arguments)
        shown = [describe_argument(value) for value in bound.args]
        shown += [f"{keyword}={describe_argument(value)}" for keyword, value in bound.kwargs.items()]
        # A method needs an object: `Solution.solve` is called as `Solution().solve`.
        callee = name.replace(".", "().")
        self.begin(f"{callee}({', '.join(shown)})")
        return eval(callee, vars(self.main))(*bound.args, **bound.kwargs)

    def is_a_default(self, moves: list) -> bool:
        functions = functions_in(self.main, self.program).values()
        return any(moves is default for function in functions for default in function.__defaults__ or ())

    def run(self) -> None:
        self.run_program()
        result = self.result if self.entry["kind"] == "own" else self.make_call()
        if isinstance(result, list) and self.is_a_default(result):
            self.recorder.send({"kind": "returned-default"})
        write_returned(result, self.recorder)

"""Describes the error that ended a program, with any sign that it is no fault of the program's."""

import ast
from traceback import TracebackException
from types import TracebackType

from .program import Program

INPUTS = {"input", "stdin", "argv"}
PYTHON_2_NAMES = ("raw_input", "xrange", "unicode", "basestring", "long")


def is_python_2(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):
        return error.msg.startswith("Missing parentheses in call to")
    return isinstance(error, NameError) and error.name in PYTHON_2_NAMES


def fails_on_answer(program: Program, origin: TracebackType) -> bool:
    """Whether the line reads an answer, or takes apart one that another line has read."""
    reading, frame = program.lines_naming(INPUTS), origin.tb_frame
    answers = {variable.id for variable in program.variables(ast.Store) if variable.lineno in reading}
    used = {variable.id for variable in program.variables(ast.Load) if variable.lineno == origin.tb_lineno}
    values = frame.f_globals | dict(frame.f_locals)
    return origin.tb_lineno in reading or any(isinstance(values.get(name), str | list) for name in answers & used)


def excuse_for(error: BaseException, program: Program | None, origin: TracebackType | None) -> str | None:
    if is_python_2(error):
        return "python-2"
    if isinstance(error, OSError) or "can't start new thread" in str(error):
        return "no-system"
    if isinstance(error, ValueError | IndexError) and program and origin and fails_on_answer(program, origin):
        return "bad-answer"
    return None


def crash_of(error: BaseException, program: Program | None, origin: TracebackType | None) -> dict:
    summary = TracebackException.from_exception(error, limit=0)
    # Pyodide's notes tell how to install packages, which this page cannot do.
    summary.__notes__ = None
    return {
        "kind": "crashed",
        "error": type(error).__name__,
        # The end of Python's own traceback, with its "Did you mean".
        "message": list(summary.format_exception_only())[-1].strip()[:1000],
        "module": error.name if isinstance(error, ModuleNotFoundError) else None,
        "excuse": excuse_for(error, program, origin),
    }

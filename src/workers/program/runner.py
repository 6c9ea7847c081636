"""Runs a program as `python program.py` would, with someone typing the disk count at each prompt."""

import builtins
import io
import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from traceback import TracebackException
from types import ModuleType

from .calls import FILE_NAME, Calls
from .recorder import Recorder, text_stream

# Much deeper than this, endless recursion kills the interpreter before it can raise its error.
MAX_RECURSION_LIMIT = 2000


@contextmanager
def restoring(*modules: ModuleType) -> Iterator[None]:
    """One interpreter serves many runs, and none may see what an earlier one set."""
    saved = [(vars(module), vars(module).copy()) for module in modules]
    limit = sys.getrecursionlimit()
    try:
        yield
    finally:
        for names, before in saved:
            for name in names.keys() - before.keys():
                del names[name]
            names.update(before)
        sys.setrecursionlimit(limit)


def prepare(recorder: Recorder, answer: str) -> ModuleType:
    """Sets up the program's surroundings, and returns its empty module."""

    def answer_prompt(prompt: object = "") -> str:
        if prompt or recorder.mid_line:
            recorder.write(f"{prompt}{answer}\n", aside=True, frame=sys._getframe(1))
        return answer

    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, MAX_RECURSION_LIMIT))
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BytesIO(f"{answer}\n".encode()), "utf-8")
    sys.stdout = sys.__stdout__ = text_stream(recorder, aside=False)
    sys.stderr = sys.__stderr__ = text_stream(recorder, aside=True)
    sys.argv = [FILE_NAME]
    builtins.input = answer_prompt
    # The timeline sets the pace.
    time.sleep = lambda seconds: None
    # Its handlers would go on writing to an earlier run's streams.
    sys.modules.pop("logging", None)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE_NAME
    return main


def message_of(error: BaseException) -> str:
    """The end of Python's own traceback, with its "Did you mean"."""
    summary = TracebackException.from_exception(error, limit=0)
    # Pyodide's notes tell how to install packages, which this page cannot do.
    summary.__notes__ = None
    return list(summary.format_exception_only())[-1].strip()[:1000]


def run(request_json: str, send: Callable[[str], None]) -> None:
    request = json.loads(request_json)
    calls = Calls()
    recorder = Recorder(calls, request["limits"], send)
    failure = None
    with restoring(sys, builtins, time):
        main = prepare(recorder, request["answer"])
        try:
            program = compile(request["source"].removeprefix("\ufeff"), FILE_NAME, "exec")
            with calls.following(program, recorder.tick):
                exec(program, vars(main))
        except SystemExit as request_to_exit:
            failure = request_to_exit if request_to_exit.code else None
        except BaseException as error:
            failure = error
        # The program may have put a stream of its own there, or closed this one.
        with suppress(Exception):
            sys.stdout.flush()

    if failure is None:
        return recorder.report((None, 0), {"kind": "finished"})
    call, line = calls.site_of(failure)
    if isinstance(failure, SyntaxError) and failure.filename == FILE_NAME:
        line = failure.lineno or 0
    ending = {"kind": "crashed", "message": message_of(failure), "runaway": isinstance(failure, RecursionError)}
    recorder.report((call, line), ending)

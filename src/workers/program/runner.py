"""Executes a program as `python program.py` would, with someone typing the answers."""

import builtins
import json
import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from traceback import TracebackException
from types import ModuleType

from .calls import FILE_NAME, Calls
from .keyboard import Keyboard
from .recorder import Recorder, text_stream
from .uncalled import find_uncalled

# Much deeper than this, endless recursion kills the interpreter before it can raise its error.
MAX_RECURSION_LIMIT = 2000


def prepare(recorder: Recorder, arguments: list[str]) -> ModuleType:
    """Sets up the program's surroundings, and returns its empty module."""
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, MAX_RECURSION_LIMIT))
    sys.stdout = sys.__stdout__ = text_stream(recorder, "stdout")
    sys.stderr = sys.__stderr__ = text_stream(recorder, "stderr")
    sys.argv = [FILE_NAME, *arguments]
    builtins.input = Keyboard(recorder).input
    # The timeline sets the pace.
    time.sleep = lambda seconds: None
    # The student and the teacher get the same result.
    random.seed(0)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE_NAME
    return main


def crash_of(error: BaseException) -> dict:
    summary = TracebackException.from_exception(error, limit=0)
    # Pyodide's notes tell how to install packages, which this page cannot do.
    summary.__notes__ = None
    # The end of Python's own traceback, with its "Did you mean".
    message = list(summary.format_exception_only())[-1].strip()[:1000]
    return {
        "kind": "crashed",
        "error": type(error).__name__,
        "message": message,
        "module": error.name if isinstance(error, ModuleNotFoundError) else None,
        "needsSystem": isinstance(error, OSError) or "can't start new thread" in message,
    }


def execute(request_json: str, send: Callable[[str], None]) -> None:
    request = json.loads(request_json)
    source = request["source"].removeprefix("\ufeff")
    calls = Calls()
    recorder = Recorder(calls, request["limits"], send)
    # Only a program that looks for arguments is given any, since `unittest` refuses what it does not expect.
    takes_arguments = "argv" in source or "argparse" in source
    main = prepare(recorder, " ".join(request["answers"]).split() if takes_arguments else [])
    failure = None
    try:
        program = compile(source, FILE_NAME, "exec")
        with calls.following(program, recorder.tick):
            exec(program, vars(main))
    except SystemExit as request_to_exit:
        failure = request_to_exit if request_to_exit.code else None
    except BaseException as error:
        failure = error
    # The program may have lowered the limit, put a stream of its own there, or closed this one.
    sys.setrecursionlimit(MAX_RECURSION_LIMIT)
    with suppress(Exception):
        sys.stdout.flush()

    if failure is None:
        uncalled = find_uncalled(program, main, calls.started)
        return recorder.report((None, 0), {"kind": "finished", "uncalled": uncalled})
    call, line = calls.site_of(failure)
    if isinstance(failure, SyntaxError) and failure.filename == FILE_NAME:
        line = failure.lineno or 0
    recorder.report((call, line), crash_of(failure))

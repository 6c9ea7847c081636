"""Executes a program as `python program.py` would, with someone typing the answers."""

import builtins
import json
import random
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType

from .calls import Calls, Site
from .crash import crash_of
from .entries import Survey
from .given import GivenCall
from .keyboard import Keyboard
from .program import FILE_NAME, Program
from .recorder import Halt, Recorder, text_stream

# Much deeper than this, endless recursion kills the interpreter before it can raise its error.
MAX_RECURSION_LIMIT = 2000
TAKES_ARGUMENTS = re.compile(r"\bargv\b(?!=)|\bargparse\b")
NOWHERE: Site = None, 0


def prepare(program: Program, recorder: Recorder, answers: list[str]) -> ModuleType:
    """Sets up the program's surroundings, and returns its empty module."""
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, MAX_RECURSION_LIMIT))
    sys.stdout = sys.__stdout__ = text_stream(recorder, "stdout")
    sys.stderr = sys.__stderr__ = text_stream(recorder, "stderr")
    sys.argv = [FILE_NAME]
    # Only a program that looks for arguments is given any, since `unittest` refuses what it does not expect.
    if TAKES_ARGUMENTS.search(program.source):
        sys.argv += " ".join(answers).split()
        recorder.send({"kind": "read"})
    builtins.input = Keyboard(program, recorder).input
    # The timeline sets the pace.
    time.sleep = lambda seconds: None
    # The student and the teacher get the same result.
    random.seed(0)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE_NAME
    return main


def ending_of(error: BaseException | None, program: Program | None, calls: Calls) -> tuple[Site, dict]:
    if error is None or isinstance(error, SystemExit) and not error.code:
        return NOWHERE, {"kind": "finished"}
    origin = calls.origin_of(error)
    call, line = (calls.site(origin.tb_frame)[0], origin.tb_lineno or 0) if origin else NOWHERE
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        line = error.lineno or 0
    return (call, line), crash_of(error, program, origin)


def run(action: Callable[[], None], program: Program, recorder: Recorder) -> None:
    failure = None
    try:
        action()
    except BaseException as error:
        failure = error
    # The program may have lowered the limit, put a stream of its own there, or closed this one.
    sys.setrecursionlimit(MAX_RECURSION_LIMIT)
    with suppress(Exception, Halt):
        sys.stdout.flush()
    if not recorder.ended:
        recorder.report(*ending_of(failure, program, recorder.calls))


def execute(request_json: str, send: Callable[[str], None]) -> None:
    request, calls = json.loads(request_json), Calls()
    recorder = Recorder(calls, request["limits"], lambda reply: send(json.dumps(reply)))
    try:
        program = Program(request["source"].removeprefix("\ufeff"))
    except Exception as error:
        return recorder.report(*ending_of(error, None, calls))
    main = prepare(program, recorder, request["answers"])
    if "call" in request:
        given = GivenCall(request["call"], program, main, recorder)
        calls.follow(program, given, recorder.tick)
        run(given.run, program, recorder)
    else:
        survey = Survey(program, main)
        calls.follow(program, survey, recorder.tick)
        run(lambda: exec(program.module, vars(main)), program, recorder)
        # Some objects raise when they are only looked at. Their program is then judged as it is written.
        with suppress(Exception, Halt):
            recorder.send({"kind": "entries", "entries": survey.entries()})

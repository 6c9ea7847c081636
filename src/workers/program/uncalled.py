"""Finds the function that a program defines but never calls, and writes a line that would call it."""

import re
from collections.abc import Collection
from dis import get_instructions
from inspect import CO_GENERATOR
from types import CodeType, FunctionType, ModuleType

from .calls import FILE_NAME, code_within

COUNT = re.compile(r"^[nk]$|num|count|dis[ck]|height|size", re.IGNORECASE)
SPARE = re.compile(r"^b$|aux|spare|via|help|te?mp|mid|buf|inter|using|with", re.IGNORECASE)


def names_used(function: FunctionType) -> set[str]:
    return {name for code in code_within(function.__code__) for name in code.co_names}


def example_arguments(function: FunctionType) -> list[str]:
    code = function.__code__
    parameters = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
    required = [name for name in parameters if name != "self"]
    count = next(filter(COUNT.search, required), required and required[0])
    pegs = [name for name in required if name != count]
    # The start and the goal come first, and then the spare.
    letters = dict(zip(sorted(pegs, key=lambda name: bool(SPARE.search(name))), "ACB"))
    values = {count: "int(input())"} | {name: f'"{letter}"' for name, letter in letters.items()}
    return [values.get(name, name) for name in required]


def own_functions(main: ModuleType) -> list[FunctionType]:
    """With the methods of the program's classes, but for those that Python calls by itself."""
    spaces = [vars(main), *(vars(value) for value in vars(main).values() if isinstance(value, type))]
    functions = [value for space in spaces for value in space.values() if isinstance(value, FunctionType)]
    return [one for one in functions if one.__code__.co_filename == FILE_NAME and not one.__name__.startswith("__")]


def line_that_uses(program: CodeType, name: str) -> int | None:
    loads = (step for step in get_instructions(program) if step.opname in ("LOAD_NAME", "LOAD_ATTR"))
    return next((load.positions.lineno for load in loads if load.argval == name), None)


def find_uncalled(program: CodeType, main: ModuleType, started: Collection[CodeType]) -> dict | None:
    functions = own_functions(main)
    # A function that another one calls is not where the program should begin.
    used = {name for function in functions for name in names_used(function) - {function.__name__}}
    idle = [one for one in functions if one.__name__ not in used and one.__code__ not in started]
    if not idle:
        return None
    function = idle[-1]
    # A method needs an object: `Solution.solve` is called as `Solution().solve`.
    callee = function.__qualname__.replace(".", "().")
    call = f"{callee}({', '.join(example_arguments(function))})"
    if function.__code__.co_flags & CO_GENERATOR:
        call = f"list({call})"
    return {
        "name": function.__name__,
        "example": call if "print" in used else f"print({call})",
        "skippedLine": line_that_uses(program, function.__name__),
    }

"""Finds the functions that could be given a count, while the program runs as it is written."""

from annotationlib import Format
from collections.abc import Iterator
from inspect import CO_GENERATOR, Parameter, Signature, signature, unwrap
from types import CodeType, FrameType, FunctionType, ModuleType

from .parameters import count_among, describe_peg, pegs_among
from .program import Program, code_within
from .surroundings import holds_count, holds_pegs

# The name in the skeleton, and in nearly every homework.
USUAL_NAME = "hanoi"
MAX_ENTRIES = 12


def function_behind(name: str, value: object) -> FunctionType | None:
    """Through any decorator, whether or not it used `functools.wraps`."""
    value = unwrap(value) if callable(value) or isinstance(value, classmethod) else value
    if not isinstance(value, FunctionType):
        return None
    wrapped = (cell.cell_contents for cell in value.__closure__ or ())
    return next((one for one in wrapped if isinstance(one, FunctionType) and one.__name__ == name), value)


def parameters_of(function: FunctionType) -> Signature:
    variadic = Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD
    # An annotation may name what was never imported.
    parameters = signature(function, annotation_format=Format.FORWARDREF).parameters.values()
    return Signature([one for one in parameters if one.name not in ("self", "cls") and one.kind not in variadic])


def required(function: FunctionType) -> list[str]:
    return [name for name, one in parameters_of(function).parameters.items() if one.default is Parameter.empty]


def functions_in(main: ModuleType, program: Program) -> dict[str, FunctionType]:
    """Those that can be called from outside: also the methods of a class that is made with no arguments."""

    def members(space: object) -> Iterator[tuple[str, FunctionType]]:
        for name, value in list(vars(space).items()):
            function = function_behind(name, value)
            if function and function.__code__ in program.functions:
                yield name, function

    found = dict(members(main))
    for class_name, value in list(vars(main).items()):
        methods = dict(members(value)) if isinstance(value, type) else {}
        if "__init__" not in methods or not required(methods["__init__"]):
            found |= {f"{class_name}.{name}": one for name, one in methods.items() if not name.startswith("__")}
    return found


class Survey:
    def __init__(self, program: Program, main: ModuleType) -> None:
        self.program, self.main = program, main
        self.first_calls: dict[CodeType, dict | None] = {}

    def on_start(self, frame: FrameType) -> None:
        if frame.f_code not in self.first_calls:
            self.first_calls[frame.f_code] = self.own_call(frame)

    def on_return(self, frame: FrameType, value: object) -> None:
        pass

    def globals_of(self, code: CodeType) -> list[object]:
        return [vars(self.main).get(name) for name in self.program.names_reached(code)]

    def entry(self, name: str, code: CodeType, count: str, pegs: dict[str, object]) -> dict:
        return {
            "name": name,
            "function": self.program.functions.index(code),
            "count": count,
            "pegs": [describe_peg(*peg) for peg in pegs.items()],
            "hasUsualName": name.rpartition(".")[2].lower() == USUAL_NAME,
            "isRecursive": code.co_name in self.program.names_reached(code),
        }

    def own_call(self, frame: FrameType) -> dict | None:
        code, values = frame.f_code, dict(frame.f_locals)
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        count = count_among(name for name in parameters if type(values[name]) is int)
        if count is None:
            return None
        others = {name: values[name] for name in parameters if name not in (count, "self", "cls")}
        # A number among the arguments is a peg's, whatever the count is.
        given = [value for name, value in values.items() if name not in parameters or type(value) is not int]
        outside = given + self.globals_of(code)
        caller = frame.f_back
        is_outermost = not self.first_calls.get(caller.f_code)
        return self.entry(code.co_qualname, code, count, {name: others[name] for name in pegs_among(others)}) | {
            "kind": "own",
            "isTied": holds_pegs(outside) or holds_count(outside, values[count]),
            "takesOneLess": is_outermost and self.program.passes_one_less(caller.f_lineno),
        }

    def made_call(self, name: str, function: FunctionType) -> dict | None:
        code, needed = function.__code__, required(function)
        defaults = {one.name: one.default for one in parameters_of(function).parameters.values()}
        count = count_among(needed or [name for name in defaults if type(defaults[name]) is int])
        if count is None:
            return None
        optional = {name: value for name, value in defaults.items() if name not in (count, *needed)}
        pegs = {name: None for name in needed if name != count}
        if pegs:
            pegs |= {name: value for name, value in optional.items() if type(value) is str and value.isalpha()}
        else:
            pegs = {name: optional[name] for name in pegs_among(optional)}
        return self.entry(name, code, count, pegs) | {
            "kind": "made",
            "isTied": holds_pegs(self.globals_of(code)),
            # Numbered pegs add up to 6, as in `6 - source - target`, or else they begin at 0.
            "firstNumber": int(6 in self.program.numbers_in(code)),
        }

    def entries(self) -> list[dict]:
        """The likeliest first."""
        functions = functions_in(self.main, self.program)
        own = [(code, entry) for code, entry in self.first_calls.items() if entry]
        # A call whose pegs are objects shows that names would not do for them.
        needs_objects = {code for code, entry in own if any(peg["value"] is None for peg in entry["pegs"])}
        made = [(one.__code__, self.made_call(name, one)) for name, one in functions.items()]
        made = [(code, entry) for code, entry in made if entry and code not in needs_objects]
        made.sort(key=lambda pair: any(self.is_helper(pair[0], one.__code__) for one in functions.values()))
        homework = [code for code, entry in own + made if entry["hasUsualName"]]

        def doubt(pair: tuple[CodeType, dict]) -> tuple[bool, ...]:
            code, entry = pair
            is_replaced = entry["name"] in functions and functions[entry["name"]].__code__ is not code
            # A program may take only some of what its generator yields.
            may_stop_early = entry["kind"] == "own" and bool(code.co_flags & CO_GENERATOR)
            # Of those that are tied to pegs, the outermost may be the one that builds them.
            is_tied = (self.first_calls.get(code) or entry)["isTied"]
            return is_replaced, is_tied, is_tied or not entry["hasUsualName"], may_stop_early

        # A right helper does not make the homework's function right.
        pairs = [pair for pair in own + made if not any(self.is_helper(pair[0], code) for code in homework)]
        return [entry for _, entry in sorted(pairs, key=doubt)][:MAX_ENTRIES]

    def is_helper(self, code: CodeType, master: CodeType) -> bool:
        if code.co_name == master.co_name:
            return False
        return code in code_within(master) or code.co_name in self.program.names_reached(master)

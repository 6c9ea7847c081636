"""What can be told of a program by reading it."""

import ast
from collections.abc import Iterator
from functools import cached_property
from inspect import CO_OPTIMIZED
from types import CodeType

FILE_NAME = "program.py"


def code_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_within(constant)


def is_function(code: CodeType) -> bool:
    return bool(code.co_flags & CO_OPTIMIZED) and code.co_name not in ("<genexpr>", "__annotate__")


def names_used(code: CodeType) -> set[str]:
    return {name for inner in code_within(code) for name in inner.co_names + inner.co_freevars}


class Program:
    def __init__(self, source: str) -> None:
        self.source = source
        self.module = compile(source, FILE_NAME, "exec")
        # A function's place in this list names it from one execution to the next.
        self.functions = list(filter(is_function, code_within(self.module)))

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(ast.parse(self.source)))

    def variables(self, context: type[ast.expr_context]) -> list[ast.Name]:
        return [node for node in self.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, context)]

    def names_reached(self, code: CodeType) -> set[str]:
        """Those that a function uses, by itself or through the functions that it calls."""
        names, fresh = set(), names_used(code)
        while fresh:
            names |= fresh
            fresh = {name for one in self.functions if one.co_name in fresh for name in names_used(one)} - names
        return names

    def lines_naming(self, names: set[str]) -> set[int]:
        return {node.lineno for node in self.nodes if getattr(node, "id", getattr(node, "attr", None)) in names}

    def passes_one_less(self, line: int) -> bool:
        """Whether the line has a call such as `move(n - 1, …)`."""
        for node in self.nodes:
            match node:
                case ast.Call(args=[ast.BinOp(op=ast.Sub(), right=ast.Constant(1)), *_]) if node.lineno == line:
                    return True
        return False

    def numbers_in(self, code: CodeType) -> set[int]:
        lines = {line for inner in code_within(code) for _, _, line in inner.co_lines()}
        constants = (node for node in self.nodes if isinstance(node, ast.Constant) and node.lineno in lines)
        return {node.value for node in constants if type(node.value) is int}

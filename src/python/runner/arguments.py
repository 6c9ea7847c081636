"""Writes a call as a student would type it. This runs at every call, and `reprlib` is too slow for that."""

from collections.abc import Collection
from inspect import CO_VARARGS, CO_VARKEYWORDS
from itertools import islice
from json.encoder import encode_basestring
from types import FrameType

MAX_LENGTH = 60
MAX_ITEMS = 4
MAX_NESTING = 2
PLAIN = {int: str, str: encode_basestring}


def describe_items(values: Collection, nesting: int) -> str:
    items = islice(values, MAX_ITEMS if nesting else 0)
    shown = [str(item) if type(item) is int else describe(item, nesting - 1) for item in items]
    if type(values) is dict:
        shown = [f"{key}: {describe(value, nesting - 1)}" for key, value in zip(shown, values.values())]
    if len(shown) < len(values):
        shown.append("…")
    return ", ".join(shown)


def describe(value: object, nesting: int) -> str:
    kind = type(value)
    if kind in PLAIN:
        return PLAIN[kind](value)
    if kind is list:
        return f"[{describe_items(value, nesting)}]"
    if kind is tuple:
        return f"({describe_items(value, nesting)}{',' * (len(value) == 1)})"
    if kind is dict:
        return f"{{{describe_items(value, nesting)}}}"
    # Names and contents say more than Python's addresses in memory.
    if callable(value) and hasattr(value, "__name__"):
        return value.__name__
    if kind.__repr__ is object.__repr__:
        return f"{kind.__name__}({describe_items(getattr(value, '__dict__', {}).values(), nesting)})"
    return repr(value)


def describe_argument(value: object) -> str:
    try:
        text = PLAIN[type(value)](value) if type(value) in PLAIN else describe(value, MAX_NESTING)
    except Exception:
        # An object that is still being built may not be able to show itself.
        return f"{type(value).__name__}(…)"
    return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH] + "…"


def describe_call(frame: FrameType) -> str:
    """The frame must be about to start, so that its variables are still its arguments."""
    code, values = frame.f_code, frame.f_locals
    # The parameters come first, in this order: positional, keyword-only, *args, **kwargs.
    names, positional = code.co_varnames, code.co_argcount
    starred = positional + code.co_kwonlyargcount
    shown = [describe_argument(values[name]) for name in names[:positional] if name not in ("self", "cls")]
    keywords = {name: values[name] for name in names[positional:starred]}
    if code.co_flags & CO_VARARGS:
        shown += map(describe_argument, values[names[starred]])
        starred += 1
    if code.co_flags & CO_VARKEYWORDS:
        keywords |= values[names[starred]]
    for name in keywords:
        shown.append(f"{name}={describe_argument(keywords[name])}")
    return f"{code.co_qualname.rpartition('<locals>.')[2]}({', '.join(shown)})"

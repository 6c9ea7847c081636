"""Tells a function's count from its pegs."""

import re
from collections.abc import Iterable

COUNT = re.compile(r"^[nk]$|^n_|num|count|dis[ck]|ring|height|size|level", re.IGNORECASE)
ROLES = {
    "source": re.compile(r"source|src|frm|from\w*|start\w*|orig\w*|begin|init\w*"),
    "target": re.compile(r"target|tgt|dest\w*|dst|to|goal|end|final"),
    "spare": re.compile(r"spare|aux\w*|via|help\w*|te?mp\w*|buf\w*|inter\w*|using|other|extra"),
}
# Of a name in snake_case or camelCase.
WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def role_named(parameter: str) -> str | None:
    words = [word.lower() for word in WORD.findall(parameter)]
    roles = [role for role, names in ROLES.items() if any(map(names.fullmatch, words))]
    return roles[0] if len(roles) == 1 else None


def count_among(parameters: Iterable[str]) -> str | None:
    """One that is named as a count, or else the first that is not named as a peg."""
    return min(parameters, key=lambda name: (bool(role_named(name)), not COUNT.search(name)), default=None)


def pegs_among(values: dict[str, object]) -> list[str]:
    """The most parameters that hold different things of one type, if there are at least two."""
    by_type: dict[type, dict[object, str]] = {}
    for name, value in values.items():
        is_plain = type(value) in (str, int)
        if value is not None and type(value) is not bool and not (type(value) is str and not value.strip()):
            by_type.setdefault(type(value), {}).setdefault(value if is_plain else id(value), name)
    most = max(by_type.values(), key=len, default={})
    return list(most.values()) if len(most) > 1 else []


def describe_peg(parameter: str, value: object) -> dict:
    return {
        "parameter": parameter,
        "role": role_named(parameter),
        "value": value if type(value) in (str, int) else None,
    }

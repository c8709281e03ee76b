"""Honours the fields of a record that change what its boards mean, or refuses them by name."""

import re
from collections.abc import Iterator

from lightsout_solver.errors import PuzzleError
from lightsout_solver.puzzle import GOALS, checked_states
from lightsout_solver.reading.names import meaning
from lightsout_solver.reading.notes import Notes
from lightsout_solver.reading.options import Options, parse_size
from lightsout_solver.reading.values import as_text, is_board, is_table

Record = dict[str, object]

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def honoured(record: Record, options: Options, notes: Notes) -> Options:
    """The options for the boards in this record and below it."""
    sides: dict[str, tuple[str, int]] = {}
    for name, value in _fields(record):
        kind, number = meaning(name), whole(value)
        if kind in ("rows", "cols") and number is not None:
            sides[kind] = name, number
        elif kind == "size" and not isinstance(value, dict):
            options = _sized(name, value, options)
        elif kind == "states" or (kind == "colours" and number is not None):
            states = checked_states(value if number is None else number, repr(name))
            options = options.stating("states", states, repr(name))
            if states > 2:
                notes.add(f"took {states} states from {name!r}")
        elif kind == "wrap":
            if str(value).lower() not in _TRUTH:
                raise unclear(name, "it should be true or false")
            if _TRUTH[str(value).lower()] or options.wrap:
                options = options.stating("wrap", _TRUTH[str(value).lower()], repr(name))
        elif kind == "rule":
            options = options.stating("rule", as_text(value, "/").replace(" ", "").lower(), repr(name))
        elif kind == "goal" and not (number is not None and number > 1):  # that would be a par
            options = options.stating("goal", _goal(name, value, options), repr(name))
        elif kind == "unread" and str(value).lower() not in (*_TRUTH, "[]", "{}", "", "none"):
            raise unclear(name, "it may change the puzzle. Remove it, and use --hole, --locked or --rule")
    if len(sides) == 2:
        (first, rows), (second, cols) = sides["rows"], sides["cols"]
        return _sized(f"{first}' and '{second}", f"{rows}x{cols}", options)
    return options


def lone_side(record: Record) -> tuple[str, int] | None:
    """A number of rows without one of columns, or the other way round."""
    sides = {
        meaning(name): whole(value) for name, value in _fields(record) if meaning(name) in ("rows", "cols")
    }
    given = [(kind, number) for kind, number in sides.items() if number is not None]
    return given[0] if len(given) == 1 else None


def whole(value: object) -> int | None:
    """XML writes its numbers as text."""
    found = isinstance(value, int | float | str) and re.fullmatch(r"\s*([0-9]{1,9})(\.0)?\s*", str(value))
    return int(found[1]) if found else None


def unclear(name: str, why: str) -> PuzzleError:
    return PuzzleError(f"cannot tell what {name[:40]!r} means: {why}")


def _fields(record: Record) -> Iterator[tuple[str, object]]:
    """Its own, and those of a record within it such as "metadata" or "size"."""
    for name, value in record.items():
        if isinstance(value, dict) and meaning(name) in ("settings", "size"):
            yield from value.items()
        elif value is not None:
            yield name, value


def _sized(name: str, value: object, options: Options) -> Options:
    if isinstance(value, list) and len(value) == 2:
        value = f"{value[0]}x{value[1]}"
    try:
        size = parse_size(str(whole(value) or value))
    except PuzzleError:
        if isinstance(value, str) and value.isalpha():  # "small", say
            return options
        raise unclear(name, "it is not the size of a board") from None
    return options.stating("size", size, f"'{name}'")._replace(size_source=f"'{name}'")


def _goal(name: str, value: object, options: Options) -> str:
    if isinstance(value, str) and value.strip().lower() in GOALS:
        return value.strip().lower()
    if not (isinstance(value, list) or is_board(value, options, is_named=True)) or whole(value) in (0, 1):
        raise unclear(name, "a goal can be off, on, same or a board")
    text = as_text(value, "/")
    return text + "/" * (is_table(value) or len(text) == 1)  # [3] is one light, not 3 for every light

"""JSON: one value, or several objects one after another. `records` searches it for puzzles.

[{"name": "Corner", "rows": 3, "cols": 3, "on": [0, 1]}, {"cells": [[1, 0], [0, 1]]}]
"""

import json
import re
from collections.abc import Iterator

from lightsout_solver.errors import TOO_DEEP, PuzzleError
from lightsout_solver.puzzle import Puzzle
from lightsout_solver.reading import records
from lightsout_solver.reading.notes import Notes
from lightsout_solver.reading.options import Options

_OBJECTS = re.compile(r"\s*(\[\s*)?(?=\{\s*\")")  # {" or [{"
_TABLES = re.compile(r"\s*(\[\s*)(?=\[\s*\[)")  # [[[
_TABLE = re.compile(r"\s*\[\s*\[")  # [[
_MISQUOTED = re.compile(r"\s*+'?\{[^\"]*?\bbuttons\W?:")  # {lights: [1], 'buttons': [[0]]}
_AFTER_WORDS = re.compile(r'\A\s*+[^\[{<=]++[\[\s]*+\{\s*+"')  # // dials {"
_BETWEEN = re.compile(r"\s*,?\s*")
_SHORT_TEXT = 2**20
_DECODER = json.JSONDecoder(object_pairs_hook=records.record)


def read(text: str, options: Options, notes: Notes) -> Iterator[Puzzle] | None:
    """What only resembles JSON, such as a list in Python, is left to be read as text."""
    if _MISQUOTED.match(text):
        raise PuzzleError(
            'JSON needs double quotes round each name, as in "buttons". '
            "If the shell removed them, as those of Windows do, put the puzzle in a file"
        )
    try:
        if start := _OBJECTS.match(text) or _TABLES.match(text):
            _value(text, start.end())
            return records.search_each(_values(text, start.end(), "]" if start[1] else ""), options, notes)
        if _TABLE.match(text):
            table, end = _value(text, text.index("["))
            return None if text[end:].strip() else iter(list(records.search_each([table], options, notes)))
    except _BrokenJsonError:
        if '"buttons"' in text:
            raise
    except PuzzleError as error:
        # The text reader can point at a bad cell's line and column.
        if len(text) > _SHORT_TEXT or "is not a cell" not in str(error):
            raise
    if '"buttons"' in text and _AFTER_WORDS.search(text):
        raise PuzzleError("JSON can have no title or comment: remove what comes before its first bracket")
    return None


class _BrokenJsonError(PuzzleError):
    pass


def _values(text: str, position: int, closing: str) -> Iterator[object]:
    """One at a time, so that a long batch is never all in memory."""
    end = len(text.rstrip()) - len(closing)
    while position < end:
        value, position = _value(text, position)
        yield value
        position = _BETWEEN.match(text, position).end()  # type: ignore[union-attr]
    if text[position:].strip() != closing:
        raise PuzzleError("the JSON ends too soon: its list is never closed")


def _value(text: str, position: int) -> tuple[object, int]:
    try:
        return _DECODER.raw_decode(text, position)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _BrokenJsonError(f"{where}: this is not valid JSON: {error.msg}") from None
    except RecursionError:
        raise PuzzleError(TOO_DEEP) from None
    except ValueError:
        raise PuzzleError(
            "the JSON holds a number that is far too long. Put a row of digits in quotes"
        ) from None

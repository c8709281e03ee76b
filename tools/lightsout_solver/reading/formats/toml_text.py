"""TOML, which `records` searches for puzzles.

states = 3
lights = [1, 0, 2]
buttons = [[0, 1], [1, 2], [2]]
"""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from lightsout_solver.errors import TOO_DEEP, PuzzleError
from lightsout_solver.puzzle import Puzzle
from lightsout_solver.reading import records
from lightsout_solver.reading.notes import Notes
from lightsout_solver.reading.options import Options

_KEY = re.compile(r"^[ \t]*\"?([A-Za-z][\w-]*)\"?[ \t]*=", re.MULTILINE)  # lights =


def read(text: str, options: Options, notes: Notes) -> Iterator[Puzzle] | None:
    """A lone `board = ...` could be any language, and is left to be read as text."""
    has_buttons = re.search(r"^[ \t]*buttons[ \t]*=", text, re.MULTILINE)
    if not has_buttons and len(list(islice(_KEY.finditer(text), 2))) < 2:
        return None
    try:
        # Parsing is slow, so a long file must show a board early, before the rest is parsed.
        if late_key := next(islice(_KEY.finditer(text), records.MOST_BARREN, None), None):
            with suppress(tomllib.TOMLDecodeError):  # the cut may fall within a string
                start = tomllib.loads(text[: late_key.start()])
                if not any(records.search_each([start], options, Notes())):
                    raise PuzzleError(records.BARREN.format(records.MOST_BARREN))
        return records.search_each([tomllib.loads(text)], options, notes)
    except RecursionError:
        raise PuzzleError(TOO_DEEP) from None
    except PuzzleError:
        raise
    except ValueError as error:
        if has_buttons:
            raise PuzzleError(f"this is not valid TOML: {error}") from None
        return None

"""The text as lines, each of which can say where the user typed it."""

import re
from collections.abc import Iterator
from copy import copy

from lightsout_solver.errors import PuzzleError
from lightsout_solver.grids import MAX_SIDE
from lightsout_solver.reading.notes import Notes
from lightsout_solver.reading.text import punctuation
from lightsout_solver.reading.text.punctuation import BREAK, NEVER_CELLS
from lightsout_solver.reading.text.splitting import Piece

_LONGEST_QUOTE = 40
_SAMPLE = 2**15
_LONG_LINE = 2**20

LARGEST = f"the largest board is {MAX_SIDE}x{MAX_SIDE}"

_RULING = re.compile(r"[\s|+:=\-\u2500-\u257f]+")  # +---+---+
_OTHER_DARK = re.compile(r"0|\| +\|")  # 0 or |   |


class Page:
    def __init__(self, text: str, hole: str | None, notes: Notes) -> None:
        self.notes = notes
        self._typed = text
        self._counted = 0, 1  # an offset and its line, since the next to be asked for is usually near
        self._left_out = -1
        self._noted_up_to = -1
        text, self.hole = punctuation.uniform(text, hole)
        self._text = punctuation.unwrapped(text)
        self._spaced = text  # a line of brackets alone is not a blank one
        self._has_bars = "|" in text
        self._may_be_ruled = bool(re.search(r"[-=\u2500-\u257f]", text))
        self._other_dark = bool(_OTHER_DARK.search(text))

    def lines(self) -> Iterator[Piece | None]:
        """Without the rulings of tables. None stands for a blank line."""
        end = -1
        for line in _split(self._text):
            start, end = end + 1, end + 1 + len(line)
            if not line.strip(" "):
                if not self._spaced[start:end].strip(" "):
                    yield None
                continue
            for text in line.split(BREAK):
                if len(text) > _LONG_LINE and not _may_be_one_board(text):
                    raise self.error(start, f"this line is too long: {LARGEST}")
                if self._may_be_ruled and self._is_ruling(text):
                    if start > self._noted_up_to:
                        self._noted_up_to = start
                        self.skip(Piece(start, text), "a ruled line")
                elif start != self._left_out and text.strip(" "):
                    yield Piece(start, text)
                start += len(text) + 1

    def sample(self) -> list[str]:
        """Enough lines to tell which symbols are cells."""
        lines = [line for line in self._text[:_SAMPLE].replace(BREAK, "\n").split("\n") if line.strip()]
        return [line for line in lines if not self._is_ruling(line)]

    def without(self, line: Piece) -> "Page":
        page = copy(self)
        page._left_out = line.start
        return page

    def silent(self) -> "Page":
        """For a trial reading, whose notes do not count."""
        page = copy(self)
        page.notes = Notes()
        return page

    def line_count(self) -> int:
        return self._text.count("\n")

    def has_line(self, text: str) -> bool:
        return bool(re.search(rf"^ *{re.escape(text)} *$", self._text, re.MULTILINE))

    def skip(self, line: Piece, what: str) -> None:
        if line.text.strip(" \t,;|"):
            self.notes.add(f"skipped {what} on line {self.line_number(line.start)}: {self.quote(line)}")

    def error(self, offset: int, problem: str) -> PuzzleError:
        column = offset - self._typed.rfind("\n", 0, offset)
        return PuzzleError(f"line {self.line_number(offset)}, column {column}: {problem}")

    def typed(self, piece: Piece) -> str:
        """With the bracket that may have ended it."""
        return self._typed[piece.start : piece.start + len(piece.text) + 1].rstrip("\n")

    def quote(self, piece: Piece) -> str:
        """The piece as it was typed, made safe to print."""
        typed = self._typed[piece.start : piece.start + len(piece.text)].strip()
        return repr(typed if len(typed) <= _LONGEST_QUOTE else typed[:_LONGEST_QUOTE] + "...")

    def line_number(self, offset: int) -> int:
        known, line = self._counted
        line += self._typed.count("\n", known, offset) - self._typed.count("\n", offset, known)
        self._counted = offset, line
        return line

    def _is_ruling(self, line: str) -> bool:
        """A dash can be a dark cell, so a line of them is a ruling only where it could not be a row."""
        if not _RULING.fullmatch(line):
            return False
        if NEVER_CELLS.search(line):
            return True
        return "-" in line and ((self._has_bars and "+" in line) or (self._other_dark and "|" in line))


def _split(text: str) -> Iterator[str]:
    """Its lines, without holding them all at once."""
    start = 0
    while (end := text.find("\n", start + _SAMPLE)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


def _may_be_one_board(line: str) -> bool:
    """A quick look at a very long line, before any work is done for each of its cells."""
    cells = len(line) - sum(map(line.count, " \t,;|/"))
    return cells <= MAX_SIDE**2 and line.count("/") <= MAX_SIDE and len(set(line) - set("0123456789")) <= 6

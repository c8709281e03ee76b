"""What every step of reading shares."""

from typing import NamedTuple

from lightsout_solver.errors import PuzzleError
from lightsout_solver.reading.options import Size
from lightsout_solver.reading.text.alphabet import Alphabet
from lightsout_solver.reading.text.page import Page
from lightsout_solver.reading.text.splitting import Piece

MOST_TITLE_LINES = 20


class Context(NamedTuple):
    page: Page
    alphabet: Alphabet
    states: int
    size: Size | None  # as given with --size
    batch: bool
    size_source: str

    def is_row(self, line: Piece) -> bool:
        return self.alphabet.is_row(line.text)

    def error(self, line: Piece, problem: str) -> PuzzleError:
        return self.page.error(line.start, problem)

    def choose(self, line: Piece, *readings: Size) -> Size:
        """Where several readings remain, only --size decides."""
        if self.size:
            return self.size
        options = " or ".join(f"--size {rows}x{cols}" for rows, cols in readings)
        where = self.page.line_number(line.start)
        raise PuzzleError(f"line {where}: this board can be read in two ways. Say which is meant: {options}")

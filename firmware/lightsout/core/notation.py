"""The text form of a 5×5 board, as in `00100/01110/00100/00000/00000`. It allocates."""

from lightsout.core.cells import Cells
from lightsout.core.rules import Variant
from lightsout.grid import CELLS, SIDE


def to_text(board: Cells) -> str:
    digits = "".join([str(board.at(1 << cell)) for cell in range(CELLS)])
    return "/".join([digits[start : start + SIDE] for start in range(0, CELLS, SIDE)])


def from_text(text: str, variant: Variant) -> Cells:
    rows = text.split("/")
    if [len(row) for row in rows] != [SIDE] * SIDE:
        raise ValueError("a board is five rows of five digits, joined by /")
    board = Cells(states=variant.states)
    for cell, digit in enumerate("".join(rows)):
        value = "012".find(digit)
        if not 0 <= value < (variant.states if (variant.area >> cell) & 1 else 1):
            raise ValueError(f"row {cell // SIDE + 1}, column {cell % SIDE + 1} cannot be {digit}")
        board.step(1 << cell, value)
    return board

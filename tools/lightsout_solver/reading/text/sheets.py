"""A spreadsheet's empty cells, which may be dark lights, a margin, or the gap between boards.

,X,     With no symbol for dark, the table is *sparse*, and this is 010/111/000.
X,X,X
,,
"""

from itertools import groupby

from lightsout_solver.reading.options import Rows
from lightsout_solver.reading.text.context import Context
from lightsout_solver.reading.text.framing import Frame, stated_size
from lightsout_solver.reading.text.splitting import Block, Piece, cells, separator, symbols_in

EMPTY = " "  # an empty cell, until it is known to be dark or a margin


def between_empty_rows(rows: Block, context: Context) -> list[Block]:
    """Where an empty row may be a dark one, it parts a batch's boards only if it follows each whole one."""
    if not is_sparse(rows, context):
        return [list(group) for is_empty, group in groupby(rows, lambda row: row.is_empty) if not is_empty]
    height = context.size[0] if context.size else rows[0].width
    gaps = rows[height :: height + 1]
    has_more = not all(row.is_empty for row in rows[height:])
    if not (context.batch and has_more and all(row.is_empty for row in gaps)):
        return [rows]
    groups = [rows[start : start + height] for start in range(0, len(rows), height + 1)]
    if len(groups[-1]) < height:
        raise context.error(groups[-1][0], "this board's last rows are missing. Write dark cells as 0")
    context.page.notes.add(f"read an empty row after every {height} as the gap between boards")
    return groups


def is_sparse(rows: Block, context: Context) -> bool:
    """Whether empty cells are the dark ones, as they are in a table that has no symbol for dark."""
    tabular = all(separator(row.text) != " " and row.width > 1 for row in rows[:: len(rows) - 1 or 1])
    return tabular and not context.alphabet.writes_dark(symbols_in(rows))


def without_margins(grid: Rows, rows: Block, context: Context) -> Rows:
    """Where dark cells are written out, no other cell may be empty."""
    if any(digits != digits.strip() for digits in grid):
        context.page.notes.add("skipped empty cells at the edge")
    margin = min(len(digits) - len(digits.lstrip()) for digits in grid)
    grid = [digits[margin:].rstrip() for digits in grid]
    for digits, row in zip(grid, rows, strict=True):
        if EMPTY in digits:
            offset = row.start + cells(row.text)[margin + digits.index(EMPTY)].start
            raise context.page.error(offset, "this cell is empty, but other dark cells are written out")
    return grid


def darkened(grid: Rows, line: Piece, frame: Frame, context: Context) -> Rows:
    """Empty cells are dark. But an empty edge that spoils a square may be only a margin."""
    shape = len(grid), len(grid[0])
    wanted = context.size or (frame.size_line and stated_size(frame.size_line))
    if not wanted and frame.named_columns:
        wanted = shape[0], frame.named_columns
    columns = _transposed(grid)
    if not wanted and 0 < abs(shape[0] - shape[1]) <= sum(_empty_ends(max(grid, columns, key=len))):
        context.choose(line, (min(shape), min(shape)), shape)
    for length in wanted or shape:
        grid = _transposed(_cropped(grid, length, line, context))
    if any(EMPTY in digits for digits in grid):
        context.page.notes.add("read empty cells as dark")
    return [digits.replace(EMPTY, "0") for digits in grid]


def _cropped(grid: Rows, length: int, line: Piece, context: Context) -> Rows:
    """Cut down to that many rows, if empty ones at its ends make up the difference."""
    first, last = _empty_ends(grid)
    spare = len(grid) - length
    if not 0 < spare <= first + last:
        return grid
    if first and last and spare < first + last:
        raise context.error(line, "cannot tell which empty edge is a margin. Write dark cells as 0")
    start = min(first, spare)
    return grid[start : start + length]


def _empty_ends(grid: Rows) -> tuple[int, int]:
    filled = [index for index, digits in enumerate(grid) if digits.strip()]
    return (filled[0], len(grid) - 1 - filled[-1]) if filled else (0, len(grid))


def _transposed(grid: Rows) -> Rows:
    return ["".join(column) for column in zip(*grid, strict=True)]

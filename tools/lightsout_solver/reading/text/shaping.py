"""Turns the rows that were found into rectangles of digits, or says what is wrong with them."""

from collections import Counter
from itertools import groupby
from math import isqrt

from lightsout.grid import CELLS, SIDE
from lightsout_solver.grids import MAX_SIDE
from lightsout_solver.reading.options import Rows, Size
from lightsout_solver.reading.text.context import Context
from lightsout_solver.reading.text.framing import Frame, is_empty_row, stated_size
from lightsout_solver.reading.text.page import Block, Piece
from lightsout_solver.reading.text.splitting import cells, joined_rows, separator, symbols
from lightsout_solver.switchboard import fold

_EMPTY = " "  # an empty cell, until it is known to be dark or a margin
_LONGEST_LIKELY_ROW = 128  # a longer line whose length is a square is a board


def plain_grid(block: Block, context: Context) -> Rows | None:
    """A short cut for a board as programs write it: digits alone, which can be read in only one way."""
    rows = block[0].text.split("/") if len(block) == 1 else [line.text for line in block]
    if len(rows[0]) > 1 and rows[0][1] in " ,\t" and context.states == 2:
        between = rows[0][1]
        if any(row[1::2].strip(between) or row.endswith(between) for row in rows):
            return None
        rows = [row[::2] for row in rows]
    shape = height, width = len(rows), len(rows[0])
    is_sure = (
        shape == context.size if context.size else height == width or (width < CELLS and context.states == 2)
    )
    is_even = 1 < min(shape) <= max(shape) <= MAX_SIDE and len(set(map(len, rows))) == 1
    return rows if is_sure and is_even and not "".join(rows).strip(context.alphabet.digits_only) else None


def grids(frame: Frame, context: Context) -> list[Rows]:
    """Nearly always one. A line that holds a whole board is a board, whatever lines touch it."""
    rows = frame.rows
    joined = [line for line in rows if joined_rows(line.text)]
    if len(joined) == len(rows):
        return [_checked(_unjoined(line, frame, context), line, frame, context) for line in rows]
    if joined:
        raise context.page.error(
            joined[0].start, f"{context.page.quote(joined[0])} is not one row like the others"
        )
    groups = _stacked(rows, context) if _is_sparse(rows, context) else _between_empty_rows(rows)
    return [
        _checked(grid, group[0], frame, context)
        for group in groups
        for grid in _unfolded(_rectangle(group, frame, context), group[0], frame, context)
    ]


def _unjoined(line: Piece, frame: Frame, context: Context) -> Rows:
    rows = [Piece(line.start + row.start, row.text) for row in joined_rows(line.text)]
    if len(rows) == 1 and line.text.lstrip().startswith("/"):
        raise context.page.error(line.start, "a / is skipped as a comment's mark only if every line has it")
    grid = _rectangle(rows, frame, context)
    if len(frame.rows) > 1 and "/" not in line.text and len(grid) != len(grid[0]) and not context.size:
        problem = "cannot tell a row in groups from several rows. Close the gap, or join rows with /"
        raise context.page.error(rows[1].start, problem)
    return grid


def _between_empty_rows(rows: Block) -> list[Block]:
    return [list(group) for empty, group in groupby(rows, is_empty_row) if not empty]


def _stacked(rows: Block, context: Context) -> list[Block]:
    """Where an empty row may be a dark one, it parts a batch's boards only if it follows each whole one."""
    height = context.size[0] if context.size else len(symbols(rows[0].text))
    gaps = rows[height :: height + 1]
    if not (context.batch and gaps and all(map(is_empty_row, gaps))) or all(map(is_empty_row, rows[height:])):
        return [rows]
    groups = [rows[start : start + height] for start in range(0, len(rows), height + 1)]
    if len(groups[-1]) < height:
        problem = (
            f"this may be a board of {height} rows whose dark ones were not saved. Write dark cells as 0"
        )
        raise context.page.error(groups[-1][0].start, problem)
    context.page.notes.add(f"read an empty row after every {height} as the gap between boards")
    return groups


def _is_sparse(rows: Block, context: Context) -> bool:
    """Whether empty cells are the dark ones, as they are in a table that has no symbol for dark."""
    tabular = all(
        separator(row.text) != " " and len(symbols(row.text)) > 1 for row in rows[:: len(rows) - 1 or 1]
    )
    return tabular and not context.alphabet.writes_dark(
        set[str]().union(*(symbols(row.text) for row in rows))
    )


def _rectangle(rows: Block, frame: Frame, context: Context) -> Rows:
    if len(rows) > MAX_SIDE and not context.batch:
        raise context.page.error(rows[MAX_SIDE].start, f"a board can have at most {MAX_SIDE} rows")
    meaning = {**context.alphabet.digits(rows, context.page), "": _EMPTY}
    grid = ["".join(map(meaning.__getitem__, symbols(row.text))) for row in rows]
    if _is_sparse(rows, context):
        _check_widths(grid, rows, context)
        return _darkened(grid, rows[0], frame, context)
    if any(digits != digits.strip() for digits in grid):
        context.page.notes.add("skipped empty cells at the edge")
    margin = min(len(digits) - len(digits.lstrip()) for digits in grid)
    grid = [digits[margin:].rstrip() for digits in grid]
    for digits, row in zip(grid, rows, strict=True):
        if _EMPTY in digits:
            offset = row.start + cells(row.text)[margin + digits.index(_EMPTY)].start
            raise context.page.error(offset, "this cell is empty, but other dark cells are written out")
    _check_widths(grid, rows, context)
    _check_gaps(grid, rows, context)
    return grid


def _check_widths(grid: Rows, rows: Block, context: Context) -> None:
    widths = [len(digits) for digits in grid]
    if min(widths) == max(widths):
        return
    counts = Counter(widths)
    usual = max(counts, key=lambda width: (counts[width], width))
    width, row = next(pair for pair in zip(widths, rows, strict=True) if pair[0] != usual)
    offset = cells(row.text)[usual].start if width > usual else len(row.text.rstrip(" "))
    raise context.page.error(
        row.start + offset, f"the other rows have {usual} cells, but this one has {width}"
    )


def _check_gaps(grid: Rows, rows: Block, context: Context) -> None:
    """Lit symbols alone, unevenly spaced, mean that spaces were typed for the dark cells."""
    if set("".join(grid)) != {"1"} or symbols(rows[0].text)[:2] == ("1", "1"):
        return
    for row in rows:
        if separator(row.text) == " " and row.text.rstrip() != rows[0].text.rstrip():
            raise context.page.error(row.start, "spaces cannot stand for dark cells. Write them as . or 0")


def _darkened(grid: Rows, line: Piece, frame: Frame, context: Context) -> Rows:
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
    if any(_EMPTY in digits for digits in grid):
        context.page.notes.add("read empty cells as dark")
    return [digits.replace(_EMPTY, "0") for digits in grid]


def _cropped(grid: Rows, length: int, line: Piece, context: Context) -> Rows:
    """Cut down to that many rows, if empty ones at its ends make up the difference."""
    first, last = _empty_ends(grid)
    spare = len(grid) - length
    if not 0 < spare <= first + last:
        return grid
    if first and last and spare < first + last:
        raise context.page.error(
            line.start, "cannot tell which empty edge is a margin. Write dark cells as 0"
        )
    start = min(first, spare)
    return grid[start : start + length]


def _empty_ends(grid: Rows) -> tuple[int, int]:
    filled = [index for index, digits in enumerate(grid) if digits.strip()]
    return (filled[0], len(grid) - 1 - filled[-1]) if filled else (0, len(grid))


def _transposed(grid: Rows) -> Rows:
    return ["".join(column) for column in zip(*grid, strict=True)]


def _unfolded(grid: Rows, line: Piece, frame: Frame, context: Context) -> list[Rows]:
    """A line can be a whole board with its rows run together."""
    shape = height, width = len(grid), len(grid[0])
    size = context.size
    if not size and frame.size_line and (height == 1 or height != width > 4):
        size = stated_size(frame.size_line)
    if not size and (height == 1 or (context.batch and height != width)) and not frame.named_columns:
        side = isqrt(width)
        if shape == (1, CELLS) or side * side == width > _LONGEST_LIKELY_ROW:
            size = side, side
            if width > CELLS:
                context.page.notes.add(
                    f"read each line as a {side}x{side} board. A closing / marks a single row"
                )
        elif side * side == width and (side >= SIDE or (side > 2 and height == 1)):
            context.choose(line, (side, side), shape)
        elif height == 1 and abs(width - CELLS) == 1:
            problem = (
                f"this line has {width} cells, and a 5x5 board has 25. For one row, add --size 1x{width}"
            )
            raise context.page.error(line.start + len(line.text.rstrip()), problem)
    if not size and width == CELLS and 1 < height != width:
        context.page.notes.add("read each line as a row. If each is a board, add --batch --size 5x5")
    if size and size != shape and width == size[0] * size[1]:
        return [fold(digits, size[1]) for digits in grid]
    return [grid]


def _checked(grid: Rows, line: Piece, frame: Frame, context: Context) -> Rows:
    shape = height, width = len(grid), len(grid[0])
    found = f"the board is {height}x{width}"
    if max(shape) > MAX_SIDE:
        raise context.page.error(line.start, f"{found}, and the largest is {MAX_SIDE}x{MAX_SIDE}")
    if context.size and context.size != shape:
        raise context.page.error(
            line.start, f"{found}, but {context.size_source} says {context.size[0]}x{context.size[1]}"
        )
    if frame.named_columns and frame.named_columns != width:
        raise context.page.error(line.start, f"{found}, but the headings name {frame.named_columns} columns")
    if frame.size_line:
        _check_size_line(frame.size_line, shape, context)
    return grid


def _check_size_line(line: Piece, shape: Size, context: Context) -> None:
    if stated_size(line) in (shape, shape[::-1]):
        context.page.skip(line, "the size")
    elif context.size or (line.text.strip().isdigit() and int(line.text) not in shape):
        context.page.skip(line, "a title")
    else:
        size = f"{shape[0]}x{shape[1]}"
        problem = f"{context.page.quote(line)} looks like a size, but the board is {size}"
        raise context.page.error(line.start, f"{problem}. If nothing is missing, add --size {size}")

"""Groups the lines into a block for each board, with the words around it.

Blank lines part boards, except between the rows of one board or below its size line. In a batch a
board also ends when it has its given size, when it is whole on one line, or at the next one's name.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from lightsout.grid import CELLS
from lightsout_solver.reading.options import Size
from lightsout_solver.reading.text.context import Context
from lightsout_solver.reading.text.framing import could_be_row, stated_size
from lightsout_solver.reading.text.splitting import Block, Piece, joined_rows

_NAME = re.compile(r" *[^\W\d_]{3}")  # Tuesday


def blocks(context: Context) -> Iterator[Block]:
    if _are_spread_out(context):
        context.page.notes.add("read the blank lines between rows as spacing")
        yield from _parted_at_wide_gaps(list(filter(None, context.page.lines())), context)
        return
    size_line: Block = []
    for block in _without_numbers(_stacks(context), context) if context.batch else map(list, _runs(context)):
        size = size_line and stated_size(size_line[0])
        if size and (size[0] == len(block) > 1 or not context.is_row(size_line[0])):
            block = size_line + block
        elif size_line:
            yield size_line
        size_line = block if len(block) == 1 and stated_size(block[0]) else []
        if not size_line:
            yield block
    if size_line:
        yield size_line


def _without_numbers(stacks: Iterator[Block], context: Context) -> Iterator[Block]:
    """Among boards numbered 1, 2, 3 and so on, 10 is a title though it could be a row, and 3 is no size."""
    expected = None
    for block in stacks:
        text = block[0].text.strip()
        if text.isdecimal() and len(text) < 9:
            if expected is None and (text == "1" or not context.alphabet.is_row(text)):
                expected = int(text) if context.page.has_line(str(int(text) + 1)) else 0
            is_above_rows = len(block) == 1 or len(block[1].text) > len(text)
            if expected and text == str(expected) and is_above_rows:
                expected += 1
                if len(block) != 2 or context.alphabet.is_row(text):  # above one line, it may be its size
                    context.page.skip(block.pop(0), "a title")
        if block:
            yield block


def _runs(context: Context) -> Iterator[Iterator[Piece]]:
    return (filter(None, run) for is_text, run in groupby(context.page.lines(), bool) if is_text)


def _stacks(context: Context) -> Iterator[Block]:
    for run in _runs(context):
        block: Block = []
        rows: Block = []
        for line in run:
            is_row = context.is_row(line)
            if rows and _ends_before(line, is_row, block, rows, context):
                yield block
                block, rows = [], []
            block.append(line)
            if is_row:
                if len(rows) == 1 and stated_size(rows[0]) and len(rows[0].text) < len(line.text):
                    rows.clear()  # that was a number above the board
                rows.append(line)
        yield block


def _ends_before(line: Piece, is_row: bool, block: Block, rows: Block, context: Context) -> bool:
    """Whether the board in `block`, which has these rows so far, is over."""
    last, alphabet = rows[-1], context.alphabet
    if "/" in last.text:
        return "/" in line.text or not is_row
    if is_row and not context.size and len(line.text) == len(last.text):
        return False
    width = last.width
    is_dark_row = line.width == width and not any(line.symbols[1:]) and width > 1
    if is_dark_row and not is_row and _NAME.match(line.text):
        # A name in a spreadsheet, as in `Tuesday,,,,`. Where no dark cell is left empty, it is no row.
        return len(rows) % width == 0 and all(all(row.symbols) for row in rows)
    if last is not block[-1] or is_dark_row or line.is_empty:
        return False
    if context.size:
        return _fill(rows, context.size, context)
    if is_row:  # unless it is a size or a level's number, such as 10, as the one above the board was
        is_number = stated_size(line) and stated_size(block[0]) and block[0] is not last
        return bool(is_number) and line.width < width - 1
    is_square, first_word = len(rows) == width, line.text.lstrip("#* \t").partition(" ")[0] or "?"
    if (block[0] is rows[0] and not is_square) or alphabet.is_cells(first_word):
        return False  # this is more likely a garbled row than a name
    return not could_be_row(line, last, {*last.symbols, *alphabet.usual}, False, context, is_square)


def _fill(rows: Block, size: Size, context: Context) -> bool:
    """Whether they are a whole board of this size, perhaps on one line, or below a line that states it."""
    height, width = size
    has_size_line = stated_size(rows[0]) == size
    if len(rows) == 1 and rows[0].width == height * width:
        return not has_size_line
    is_enough = rows[-1].width == width and len(rows) >= height + has_size_line
    return is_enough and all(context.alphabet.is_cells(row.text) for row in rows[-height:])


def _are_spread_out(context: Context) -> bool:
    """Whether blank lines stand between rows: by double spacing, or because the size says so."""
    runs = rows = width = 0
    for run in _runs(context):
        runs_before = runs
        for line in run:
            if not context.is_row(line):
                continue
            runs, rows, width = runs_before + 1, rows + 1, max(width, line.width)
            is_too_many = not context.size or rows > context.size[0]
            if joined_rows(line.text) or (rows > runs and is_too_many):
                return False
            if (width == context.size[0] * context.size[1]) if context.size else width >= CELLS:
                return False
    if context.size:
        return runs > 1 and rows in (runs, context.size[0])
    return runs > 1 and not (context.batch and width in (9, 16))


def _parted_at_wide_gaps(lines: Block, context: Context) -> list[Block]:
    """Between double-spaced boards the gaps are wider still, and come at equal intervals."""
    rows = [index for index, line in enumerate(lines) if context.is_row(line)]
    numbers = [context.page.line_number(lines[index].start) for index in rows]
    gaps = [below - above for above, below in pairwise(numbers)]
    narrowest = min(gaps)
    firsts = [row for row, gap in enumerate(gaps, 1) if gap > narrowest]
    heights = {end - start for start, end in pairwise([0, *firsts, len(rows)])}
    if len(heights) > 1 or (context.size and context.size[0] == len(rows)):
        return [lines]
    return [lines[start:end] for start, end in pairwise([0, *(rows[row] for row in firsts), len(lines)])]

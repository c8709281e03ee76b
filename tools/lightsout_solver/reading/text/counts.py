"""A number above the boards: how many there are, their size, or only a title.

2        Two stacked boards of 2×3: the number cannot be a row, and four rows are not 2×2.
101      It passes as a title only where that merges no boards, and hides no missing one.
010
111
000
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from math import isqrt

from lightsout.grid import CELLS
from lightsout_solver.errors import PuzzleError
from lightsout_solver.reading.advice import SEVERAL
from lightsout_solver.reading.options import Rows, Size
from lightsout_solver.reading.text.context import MOST_TITLE_LINES, Context
from lightsout_solver.reading.text.splitting import Piece, joined_rows

_NUMBERS = re.compile(r"\s*[1-9][0-9]{0,6}((\s+[0-9]{1,7}){2,3})?[\s,;]*")  # 3, or 5 5 3, but not a size: 5 5


def without_count(context: Context, read: Callable[[Context], Iterator[Rows]]) -> Context:
    """A count is left out of the page, and gives stacked boards their size."""
    line = _first_numbers(context)
    if not line:
        return context
    count, *others = map(int, re.findall("[0-9]+", line.text))
    without = context._replace(page=context.page.without(line))
    if not context.size and (stack := _stack(without)):
        size = _size_of_each(line, [count, *others], stack, context)
        if size and not context.batch:
            raise context.error(line, SEVERAL)
        if size:
            context.page.skip(line, "the number of boards")
            return without._replace(size=size)
    if others or not (context.batch or count == 1):
        return context
    boards, shape = 0, (0, 0)
    try:
        for rows in read(without._replace(page=without.page.silent())):
            boards, shape = boards + 1, shape if boards else (len(rows), len(rows[0]))
    except PuzzleError:
        return context
    is_numbered = context.page.has_line(str(count + 1))
    if boards == count and (count > 1 or shape[1] > 2) and not is_numbered:
        context.page.skip(line, "the number of boards")
        return without
    if boards > 1 and not (is_numbered or count in shape or context.is_row(line)):
        raise context.error(line, f"{count} looks like a count of boards, but there are {boards}")
    return context


def _first_numbers(context: Context) -> Piece | None:
    """A line of numbers above the first row, unless it could be a row like the next."""
    lines = list(islice(filter(None, context.page.lines()), MOST_TITLE_LINES))
    for line, below in zip(lines, lines[1:]):
        is_row = context.is_row(line)
        if _NUMBERS.fullmatch(line.text):
            return None if is_row and line.width == below.width else line
        if is_row:
            break
    return None


def _stack(context: Context) -> Size | None:
    """Its height and width, if the page is one unbroken stack of rows, with or without a title."""
    height = width = 0
    has_ended = False
    for line in context.page.lines():
        if not line or not context.is_row(line):
            has_ended = height > 0
            continue
        width = width or line.width
        is_like_the_rest = line.width == width and context.alphabet.is_cells(line.text)
        if has_ended or joined_rows(line.text) or not is_like_the_rest:
            return None
        height += 1
    return (height, width) if height else None


def _size_of_each(line: Piece, numbers: list[int], stack: Size, context: Context) -> Size | None:
    """None if the stack is one board."""
    count, (height, width) = numbers[0], stack
    if len(numbers) == 1 and 1 < count == height != width == isqrt(width) ** 2 >= CELLS:  # a board to a line
        return isqrt(width), isqrt(width)
    if height in numbers or not 1 < count < height:
        return None
    if len(numbers) > 1 or height % count:
        if height <= width or numbers == [width]:
            return None
        problem = f"{context.page.quote(line)} may count boards, but {height} rows follow"
        raise context.error(line, f"{problem}. Say how large a board is with --size.")
    part = height // count, width
    if count == width != part[0]:
        return context.choose(line, part, (count, count))
    if height == width:
        return context.choose(line, part, stack) if context.batch else None
    return part

"""Finds the rows of a block among what surrounds them: titles, a size line, headings and captions."""

import re
from typing import NamedTuple

from lightsout.grid import CELLS, SIDE
from lightsout_solver.reading.options import Size
from lightsout_solver.reading.text import words
from lightsout_solver.reading.text.alphabet import UNDERLINE
from lightsout_solver.reading.text.context import Context
from lightsout_solver.reading.text.headings import strip_headings
from lightsout_solver.reading.text.splitting import Block, Piece, joined_rows, separator, symbols, symbols_in

_SIZE_LINE = re.compile(
    r"\s*([1-9][0-9]{0,3})(?:(?:\s*[x×,;]\s*|\s+)([1-9][0-9]{0,3}))?[\s,;]*", re.IGNORECASE
)  # 5x4, 5 4 or 5
_MARKDOWN_RULE = re.compile(r"\s*\|( ?- ?\|){2,}\s*")  # |-|-|
_LONGEST_CELL = len("false")
_SHORTEST_TELLING_RUN = 3  # `Level 10` is a title, even above two columns


class Frame(NamedTuple):
    rows: Block
    size_line: Piece | None
    named_columns: int | None


def stated_size(line: Piece) -> Size | None:
    """What the line would mean as a size line: `5 4`, `5x4`, or `5` for a square."""
    found = _SIZE_LINE.fullmatch(line.text)
    return (int(found[1]), int(found[2] or found[1])) if found else None


def frame(block: Block, context: Context) -> Frame | None:
    """None for a block that is only words."""
    block, size_line = _strip_size_line(block, context)
    block, named_columns = strip_headings(block, context)
    inside = [index for index, line in enumerate(block) if context.is_row(line)]
    inside = inside or _rows_without_symbols(block, context)
    if not inside:
        for line in [size_line, *block] if size_line else block:
            words.skip(line, "text", context)
        return None
    first, last = _with_garbled_rows(block, inside[0], inside[-1], context)
    if first and _is_underline(block[first], block[first + 1 : last + 1], context):
        first += 1
    rows = _without_markdown_rule(block[first : last + 1], context)
    joined = joined_rows(rows[0].text)
    shape = (len(joined), joined[0].width) if joined else (len(rows), block[inside[0]].width)
    if shape == (1, CELLS):
        shape = SIDE, SIDE
    for line in block[:first]:
        words.skip(line, "a title", context, shape)
    for line in block[last + 1 :]:
        words.skip(line, "a caption", context, shape)
    return Frame(rows, size_line, named_columns)


def _with_garbled_rows(block: Block, first: int, last: int, context: Context) -> tuple[int, int]:
    """The first and last row, moved out over what could be more. A slip must not pass for a title."""
    used = symbols_in(block[first : last + 1])
    sparse = not context.alphabet.writes_dark(used)
    used |= context.alphabet.usual
    is_whole = (last + 1 - first, block[first].width) == (context.size or (block[first].width,) * 2)

    def could_be_like(row: int, lines: range) -> list[int]:
        return [
            row,
            *(i for i in lines if could_be_row(block[i], block[row], used, sparse, context, is_whole)),
        ]

    return min(could_be_like(first, range(first))), max(could_be_like(last, range(last + 1, len(block))))


def could_be_row(
    line: Piece, row: Piece, used: set[str], sparse: bool, context: Context, is_whole: bool
) -> bool:
    """Whether a line that is not made of symbols has as many cells as a row, or half a row among its words.

    Beside a board that `is_whole`, `Level 101` is a name all the same, and so is any word in a batch.
    """
    is_word = context.batch and line.text.strip().isalpha() and len(set(line.text.strip())) > 3
    if is_whole and (is_word or words.is_numbered_name(line, context)):
        return False
    if joined_rows(row.text):
        return False
    width, mark = row.width, separator(row.text)
    written = width if sparse else len([symbol for symbol in row.symbols if symbol])
    telling = written if is_whole or words.is_numbered_name(line, context) else written / 2
    if words.longest_run(line.text, used) >= max(telling, _SHORTEST_TELLING_RUN):
        return True
    if mark != " " and row.text.strip(" ").count(mark) >= width - 1 > 0:  # a table
        if "" in line.symbols:  # as is a title that a spreadsheet padded
            short = len("".join(line.symbols)) <= _LONGEST_CELL
            return sparse and short and line.width == width
        return line.text.count(mark) == row.text.count(mark)
    spaced_alike = (len(line.text.split()) == 1) == (len(row.text.split()) == 1)
    return spaced_alike and line.width == width


def _is_underline(line: Piece, below: Block, context: Context) -> bool:
    """Between a title and a square board, `-----` could be the title's underline or one more row."""
    side = len(below)
    if not UNDERLINE.fullmatch(line.text) or any(row.width != side for row in [line, *below]):
        return False
    return context.choose(line, (side, side), (side + 1, side)) == (side, side)


def _without_markdown_rule(rows: Block, context: Context) -> Block:
    """Where a dash is a dark cell, the |-|-| under a table's first row could be a row too."""
    if len(rows) < 2 or not _MARKDOWN_RULE.fullmatch(rows[1].text):
        return rows
    height, width = len(rows), rows[0].width
    is_spaced_alike = len(rows[0].text.strip()) == len(rows[1].text.strip())
    if context.size or (is_spaced_alike and height != width):
        is_rule = context.choose(rows[1], (height - 1, width), (height, width))[0] != height
    else:
        is_rule = not is_spaced_alike
    if is_rule:
        context.page.skip(rows[1], "a ruled line")
    return rows[:1] + rows[1 + is_rule :]


def _rows_without_symbols(block: Block, context: Context) -> list[int]:
    """A dark board from a spreadsheet, or a board in symbols that we will have to ask about."""
    empty = [index for index, line in enumerate(block) if line.is_empty and line.text.strip()]
    if len(empty) > 1:
        return empty
    lines = [line.text.strip() for line in block]
    if whole := [i for i, line in enumerate(lines) if " " not in line and words.holds_a_board(line, context)]:
        return whole
    alike = [i for i in range(1, len(lines)) if len(lines[i - 1]) == len(lines[i]) > 2]
    if alike := [i for i in alike if len({*lines[i - 1], *lines[i]} - {" "}) == 2]:
        return list(range(alike[0] - 1, alike[-1] + 1))
    even = len({(len(line), separator(line), len(symbols(line))) for line in lines}) == 1
    return list(range(len(block))) if len(block) > 1 and even and lines[-1].strip("-") else []


def _strip_size_line(block: Block, context: Context) -> tuple[Block, Piece | None]:
    for index, line in enumerate(block[:-1]):
        size = stated_size(line)
        if size and _is_size_line(line, size, block[index + 1 :], context):
            return block[:index] + block[index + 1 :], line
        if context.is_row(line):
            break
    return block, None


def _is_size_line(line: Piece, size: Size, below: Block, context: Context) -> bool:
    """What could be a row, mistyped or not, must match. The rest is checked once the grid is known."""
    own = line.symbols
    rows = [row for row in below if context.is_row(row)]
    shape = len(rows), rows[0].width if rows else 0
    if len(own) != shape[1] and not context.is_row(line):
        return True
    if size not in (shape, shape[::-1]) and shape != (1, size[0] * size[1]):
        return False
    if len(own) != shape[1] or not set(own) <= set("0123456789"[: context.states]):
        return True
    return max(own) > "1" and context.choose(line, shape, (shape[0] + 1, shape[1])) == shape

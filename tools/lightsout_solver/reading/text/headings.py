"""Row and column headings, as a spreadsheet writes them: 1 2 3, 0 1 2, A B C, Row 1, c1.

,A,B      Headings count up from 0, 1 or A. These two columns' are certain, since no cell is a letter.
1,0,1     The rows' 1 and 2 could be cells, so they need other evidence: the empty corner, or that
2,1,1     without them the rows are as wide as the columns' headings.
"""

import re
from typing import NamedTuple

from lightsout_solver.reading.text import words
from lightsout_solver.reading.text.context import MOST_TITLE_LINES, Context
from lightsout_solver.reading.text.splitting import Block, Piece

# 3, AB, Row 3, c3 or **3**
_LABEL = r"\**(?P<word>[^\W\d]{3,}[ _]|[^\W\d]*(?=\d))?(?P<count>[0-9]{1,3}|[A-Za-z]{1,2})(\.0)?\**"
_COLUMN_LABEL = re.compile(_LABEL)
# "Row 3:", "| 3 |", "3. " or "C,"
_ROW_LABEL = re.compile(rf" *+(?P<border>\|)? *+{_LABEL}(:|\.(?= ))?(?P<end> *[|,;\t]| |(?<=:))")
_ROW_NOTE = "skipped the heading at the start of each row"


class Label(NamedTuple):
    kind: str  # what comes before the number; empty for a bare one
    number: int

    def could_be_cell(self, context: Context) -> bool:
        return not self.kind and self.number < max(context.states, 3)


def strip_headings(block: Block, context: Context) -> tuple[Block, int | None]:
    """The block without its headings, and the number of columns that they name."""
    for top, line in enumerate(block[:MOST_TITLE_LINES]):
        labels, rows = _labelled_rows(block[top:], context)
        if _are_certain(labels, context):
            context.page.notes.add(_ROW_NOTE)
            return block[:top] + rows + block[top + len(rows) :], None
        columns = _column_labels(line)
        below = _below_column_headings(line, columns, block[top + 1 :], context) if columns else None
        if below is not None:
            for title in block[:top]:
                words.skip(title, "a title", context)
            context.page.skip(line, "column headings")
            if below[0] != block[top + 1]:
                context.page.notes.add(_ROW_NOTE)
            return below, len(columns)
        if context.is_row(line):
            break
    return block, None


def _are_certain(labels: list[Label], context: Context) -> bool:
    return len(labels) > 1 and not labels[-1].could_be_cell(context)


def _below_column_headings(line: Piece, columns: list[Label], below: Block, context: Context) -> Block | None:
    """The lines below, without any labels of their own. None if `line` is no heading after all."""
    labels, rows = _labelled_rows(below, context)
    if rows and _are_both_headings(line, columns, labels, rows, context):
        return rows + below[len(rows) :]
    return below if _are_column_headings(line, columns, len(below), context) else None


def _are_both_headings(
    line: Piece, columns: list[Label], labels: list[Label], rows: Block, context: Context
) -> bool:
    certain = [_are_certain(columns, context), _are_certain(labels, context)]
    has_empty_corner = not line.symbols[0]
    shape = len(rows), len(columns)
    if any(certain) or (shape == (3, 3) and context.states == 2):  # there 0 1 2 cannot be cells
        return all(certain) or has_empty_corner or rows[0].width == len(columns)
    if not has_empty_corner:
        return False
    if min(shape) < 2:
        return not columns[0].could_be_cell(context)
    # With more states and no 0 anywhere, the corner may be a dark cell that was left empty.
    if context.states > 2 and not any("0" in row.text for row in [line, *rows]):
        return context.choose(line, shape, (len(rows) + 1, len(columns) + 1)) == shape
    return True


def _are_column_headings(line: Piece, columns: list[Label], rows: int, context: Context) -> bool:
    is_square = rows == len(columns)
    if len(line.text.strip()) == len(columns):  # run together, they are too much like a mistyped row
        return is_square and _are_certain(columns, context)
    if is_square and rows == line.width > 2 and columns[-1].could_be_cell(context):  # 0 1 2 above three rows
        return context.states == 2 or context.choose(line, (rows, rows), (rows + 1, rows)) == (rows, rows)
    return rows > 0 and _are_certain(columns, context)


def _column_labels(line: Piece) -> list[Label]:
    """The line's labels, after the corner if it has one; none unless they count up."""
    filled = [index for index, name in enumerate(line.symbols) if name]
    names = line.symbols[filled[0] : filled[-1] + 1] if filled else ("",)
    has_corner = not names[0].isdigit()  # a number there is a cell
    return _counting_up(names) or (_counting_up(names[1:]) if has_corner else [])


def _counting_up(names: tuple[str, ...]) -> list[Label]:
    labels: list[Label] = []
    for name in names:
        found = _COLUMN_LABEL.fullmatch(name)
        if not found or not _follows(labels, _parse(found)):
            return []
        labels.append(_parse(found))
    return labels


def _labelled_rows(lines: Block, context: Context) -> tuple[list[Label], Block]:
    """The labels, and the rest of each line, for as long as the labels count up."""
    labels: list[Label] = []
    rows: Block = []
    for line in lines:
        found = _ROW_LABEL.match(line.text)
        if not found or not _follows(labels, _parse(found)):
            break
        start = found.end() - bool(found["border"])
        rest = Piece(line.start + start, line.text[start:])
        is_as_wide = rows and rest.width == rows[0].width
        if not (is_as_wide or context.is_row(rest) or set(rest.symbols) == {""}):
            break
        labels.append(_parse(found))
        rows.append(rest)
    return labels, rows


def _follows(labels: list[Label], label: Label) -> bool:
    return label == (labels[-1].kind, labels[-1].number + 1) if labels else label.number <= 1


def _parse(found: re.Match[str]) -> Label:
    word, count = (found["word"] or "").lower(), found["count"].lower()
    if count.isdigit():
        return Label(word, int(count))
    number = 0
    for letter in count:
        number = number * 26 + ord(letter) - ord("a") + 1
    return Label(word + "letter", number)

"""Splits one line into cells, or into the several rows that it joins. Offsets count from its start."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

WORDS = ("on", "off", "true", "false")

_NUMBER = re.compile(r"([0-9])(\.0+|(\.0+)?e[+-]0+)")  # 1.0 or 1.00e+00
_NUMBER_AMONG_OTHERS = re.compile(r"([0-9])(,0+|\.)")  # alone, these could be two cells
_BORDERED = re.compile(r"(\s*)\|(.*)\|\s*")  # | 1 | 0 |


class Piece(NamedTuple):
    """A line, or a part of one."""

    start: int
    text: str

    @property
    def symbols(self) -> tuple[str, ...]:
        return symbols(self.text)

    @property
    def width(self) -> int:
        return len(symbols(self.text))

    @property
    def is_empty(self) -> bool:
        """As a spreadsheet's `,,,,` is."""
        return not any(symbols(self.text))


Block = list[Piece]


def symbols_in(rows: Iterable[Piece]) -> set[str]:
    return set[str]().union(*(row.symbols for row in rows))


def separator(text: str) -> str:
    """The one that divides the line at the top level."""
    for mark in "/|;":
        if mark in text:
            return mark
    if "\t" in text and ",\t" not in text:
        return "\t"
    return "," if "," in text else " "


@lru_cache(maxsize=16)
def cells(text: str) -> tuple[Piece, ...]:
    """The line as one row. Each cell's text is its symbol: in lower case, and empty if the cell is."""
    fields = _fields(text)
    filled = [field for field in fields if field.text]
    if len(filled) == 1 and (len(fields) <= 2 or "\t" in text) and not _is_one_cell(filled[0].text):
        start, inner = filled[0]
        if inner != text:
            return tuple(Piece(start + cell.start, cell.text) for cell in cells(inner))
        return tuple(Piece(offset, symbol.lower()) for offset, symbol in enumerate(text))
    among_others = len(filled) > 1 or len(fields) > 2
    return tuple(Piece(field.start, _symbol(field.text, among_others)) for field in fields)


@lru_cache(maxsize=1024)
def symbols(text: str) -> tuple[str, ...]:
    return _plain_symbols(text) or tuple(cell.text for cell in cells(text))


@lru_cache(maxsize=1024)
def joined_rows(text: str) -> tuple[Piece, ...]:
    """The rows of a line such as `101/010` or `101, 010`; none if the line is itself one row."""
    if "/" not in text and _plain_symbols(text):
        return ()
    filled = tuple(field for field in _fields(text) if field.text)
    if "/" in text:
        return filled
    packed = len(filled) > 1 and not any(_is_one_cell(_symbol(field.text, True)) for field in filled)
    return filled if packed else ()


def _plain_symbols(text: str) -> tuple[str, ...]:
    """A quick way for a row of single characters, run together or evenly parted. Else nothing."""
    mark, text = separator(text), text.strip(" ").lower()
    if mark == " " and len(text.split()) == 1:
        return () if _is_one_cell(text) or not text.isascii() or "\t" in text else tuple(text)
    fields = text.split() if mark == " " else text.replace(" ", "").split(mark)
    return tuple(fields) if set(map(len, fields)) == {1} and "\t" not in fields else ()


def _fields(text: str) -> list[Piece]:
    start = 0
    if bordered := _BORDERED.fullmatch(text):
        start, text = bordered.start(2), bordered[2]
    mark = separator(text)
    fields = []
    for field in text.split(mark):
        if field or mark != " ":
            fields.append(Piece(start + len(field) - len(field.lstrip()), field.strip()))
        start += len(field) + 1
    return fields


def _is_one_cell(text: str) -> bool:
    return len(text) == 1 or text.lower() in WORDS or bool(_NUMBER.fullmatch(text.lower()))


def _symbol(text: str, among_others: bool) -> str:
    text = text.lower()
    number = _NUMBER.fullmatch(text) or (among_others and _NUMBER_AMONG_OTHERS.fullmatch(text))
    return number[1] if number else text

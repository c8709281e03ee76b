"""Makes a text's punctuation uniform: wide forms, holes, brackets and quotes.

Each rewrite swaps characters one for one, so an offset into the result is still an offset into
what the user typed, and an error can name its line and column.
"""

import re

from lightsout_solver.errors import PuzzleError

BREAK = "\v"  # ends a line within a line of the input, and so never makes a blank one
_HOLE = "∅"  # stands for a hole's symbol, if that could be taken for punctuation

_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},  # full-width forms
    **str.maketrans("\xa0\u2009\u202f\u3000、│┃║", "    ,|||"),
}
_WRAPPING = str.maketrans(dict.fromkeys("\"'`“”„\u2018’[](){}", " "))

_INNER = r"[\[({][^\[\](){}]*[\])}]"
# [[1, 0], [0, 1]]
_NESTED_LIST = re.compile(rf"(\[\s*{_INNER}[\s,]*\]|[\[({{]\s*({_INNER}[\s,]*){{2,}}[\])}}])[\])}}]*[,;]?")
_FLAT_LIST = re.compile(r"\[(?=[^\[\]]*[,;])[^\[\]]*\][,;]?")  # [1, 0, 1],
_LAST_COMMA = re.compile(r",(?=\s*[\])}]| *\n)")  # [1, 0,]
_ROW_END = re.compile(r"[\])}][\s,]*")  # ],

_WRAPPED = re.compile(r"[\"'`“”„\u2018’\[\](){}]")
NEVER_CELLS = re.compile(r"===|[\u2500-\u257f]|--\s*\|\s*--|:-|-:")  # ===, --|-- or :-:


def uniform(text: str, hole: str | None) -> tuple[str, str | None]:
    """The text with its lists written as rows, and the symbol that marks a hole in it."""
    if not text.isascii():
        text = text.translate(_PLAIN)
    if hole is not None and not (len(hole) == 1 and hole.isalnum()):
        text, hole = _marked_holes(text, hole), _HOLE
    if any(bracket in text for bracket in "[({"):
        text = _FLAT_LIST.sub(_flat_list, _NESTED_LIST.sub(_nested_list, text))
    return text, hole and hole.lower()


def unwrapped(text: str) -> str:
    """With spaces for its quotes and brackets."""
    return text.translate(_WRAPPING) if _WRAPPED.search(text) else text


def _marked_holes(text: str, hole: str) -> str:
    """Dashes that rule a table stay as they are."""
    if not re.fullmatch(r"[^\s,;|/\[\](){}\"']+", hole):
        raise PuzzleError(
            f"--hole takes a visible symbol that does not part cells, such as _, not {hole[:40]!r}"
        )
    marked = _HOLE.rjust(len(hole))
    if hole != "-":
        return text.replace(hole, marked)
    return re.sub(
        ".+", lambda line: line[0] if NEVER_CELLS.search(line[0]) else line[0].replace(hole, marked), text
    )


def _nested_list(found: re.Match[str]) -> str:
    """A list of lists becomes a line of its own, with / after each row."""
    rows = _LAST_COMMA.sub(" ", found[1][1:-1].replace("\n", " "))
    rows = _ROW_END.sub(lambda end: "/".ljust(len(end[0])), rows)
    return f"{BREAK}{rows.translate(_WRAPPING)}".ljust(len(found[0]), BREAK)


def _flat_list(found: re.Match[str]) -> str:
    """A flat list keeps its lines as rows, unless it has one item to a line."""
    items = found[0].rstrip(",;")[1:]
    items = items.replace("\n", " " if items.count(",") <= items.count("\n") else "\n")
    return f"{BREAK}{_LAST_COMMA.sub(' ', items)}".ljust(len(found[0]), BREAK)[:-1] + BREAK

"""Skips titles, captions and other words, but never any that hold a board or change its meaning."""

import re

from lightsout_solver.reading.names import meaning
from lightsout_solver.reading.options import Size
from lightsout_solver.reading.text.context import Context
from lightsout_solver.reading.text.splitting import Piece, symbols

_SHORTEST_ROW_ALONE = 5  # with no board beside it to compare

_JOINED = re.compile(r"(?<![^\s=:])[^\s/=:]++(?:/[^\s/,;]++)+")  # XX./.X./...
_MASK = re.compile(r"\b0x[0-9a-f]{5}", re.IGNORECASE)  # 0x019a8
_FIELD = re.compile(r"\b([A-Za-z_]++)[\"']? *[:=] *(\[|[0-9]{1,9}\b(?! *[x×]))")  # states: 3, or on = [
_NUMBERED = re.compile(r"[\s#]*([A-Za-z]+) #?[1-9][0-9]*:?\s*")  # Level 101
_PIECES = re.compile(r"[\s,;|:]+|(?<=[^\W\d_])(?=[0-9])|(?<=[0-9])(?=[^\W\d_]{2})")  # between row and 101


def skip(line: Piece, what: str, context: Context, shape: Size | None = None) -> None:
    """`shape` is that of the board beside the line, if there is one."""
    alphabet, page = context.alphabet, context.page
    is_row = (
        not shape
        and not is_numbered_name(line, context)
        and longest_run(line.text, alphabet.usual) >= _SHORTEST_ROW_ALONE
    )
    if is_row or alphabet.has_both_kinds(line.text) or holds_a_board(line.text, context):
        raise context.error(
            line, f"{page.quote(line)} holds cells among its words. Put them on a line of their own"
        )
    for name, value in _FIELD.findall(page.typed(line)):
        if _disagrees(meaning(name), value, shape, context):
            problem = f"{name!r} may change what the board means, and is read only in valid JSON, TOML or XML"
            raise context.error(line, f"{problem}. Say it with --size or --states, or remove it.")
    page.skip(line, what)


def holds_a_board(text: str, context: Context) -> bool:
    for joined in _JOINED.findall(text) if "/" in text else ():
        rows = joined.split("/")
        cells = "".join(rows)
        is_long = len(rows[0]) > 2 or (context.batch and len(rows) == len(rows[0]))  # 10/11/12 is a date
        if (
            is_long
            and len(rows[0]) == len(rows[1])
            and (len(set(cells)) <= 3 or (cells.isdigit() and len(rows[0]) > 2))
        ):
            return True
    return bool(_MASK.search(text))


def is_numbered_name(line: Piece, context: Context) -> bool:
    found = _NUMBERED.fullmatch(line.text)
    return bool(found and (context.batch or found[1].lower() in ("level", "stage", "case", "puzzle")))


def longest_run(text: str, used: set[str]) -> int:
    """The most cells that stand together in a line, as in `Level 7: 0 1 1 0 1` or `board=01101`."""
    longest = 0
    if "-" in used:
        text = text.replace("—", "--")  # as it was before an editor made it smart
    for phrase in re.split(rf"[^\w\s,;|:{re.escape(''.join(used))}]", text.lower()):
        run = 0
        for word in filter(None, _PIECES.split(phrase)):
            spelt = symbols(word)
            run = run + len(spelt) if set(spelt) <= used else 0
            longest = max(longest, run)
    return longest


def _disagrees(kind: str, value: str, shape: Size | None, context: Context) -> bool:
    if value == "[":
        return kind in ("indices", "buttons")
    if kind in ("states", "colours"):
        return int(value) != context.states
    return kind in ("rows", "cols") and not context.size and shape is not None and int(value) not in shape

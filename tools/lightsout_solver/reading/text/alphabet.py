"""Which symbols are cells, which lines are made of them, and which symbol is the lit one."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from lightsout_solver.errors import PuzzleError
from lightsout_solver.grids import HOLE
from lightsout_solver.reading.advice import how_to_write
from lightsout_solver.reading.options import Options
from lightsout_solver.reading.text.page import Page
from lightsout_solver.reading.text.splitting import WORDS, Piece, cells, symbols, symbols_in

_LIT = {*"1*xo#@■●█◼▪★✓✔💡🟨🟡🟧🟠🟥🔴🟩🟢🟦🔵🟪🟣", "on", "true"}
_DARK = {*"0.-_·□○░◻▫☆⬛⚫", "off", "false"}
_WHITE = {*"⬜⚪"}  # dark beside a colour, but beside black it could be either
SYMBOLS = {*_LIT, *_DARK, *_WHITE}
_MANGLED = {
    "\ufffd": "stands for a character in an older encoding. Save the file as UTF-8",
    "—": "may be an editor's form of --. Write dark cells as 0, or say which symbol is lit with --lit.",
}

_TOKEN = re.compile(rf"\b(?:{'|'.join(WORDS)})\b|[^\s,;|]")  # off or #
_DECIMALS = re.compile(r"(?<=\b[0-9])((\.0+)?e[+-]0+|\.0+)\b")  # 1.0 or 1.00e+00
UNDERLINE = re.compile(r"\s*([-_*#.])\1{2,}\s*")  # -----


def _tokens(text: str) -> Counter[str]:
    text = text.lower()
    if "." in text or "e" in text or "on" in text or "off" in text:
        return Counter(_TOKEN.findall(_DECIMALS.sub("", text)))
    return Counter(
        {token: text.count(token) for token in set(text) if not (token.isspace() or token in ",;|")}
    )


class Alphabet:
    def __init__(self, lines: Iterable[str], hole: str | None, options: Options) -> None:
        self._states = options.states or 2
        self._holes = {hole} if hole else set()
        self._digits = {*"0123456789"[: self._states]} - self._holes
        self._higher = {"2", *self._digits} - {"0", "1"} - self._holes  # a 2 is a cell, if only by mistake
        self._lit = options.lit and options.lit.lower()
        self._either_is_lit = options.goal == "same" and self._states == 2 and not self._lit
        tokens = [_tokens(line) for line in dict.fromkeys(lines)]
        self._two_state = (SYMBOLS | self._chosen_pair(tokens)) - self._holes
        self._known = self._two_state | self._higher | self._holes
        used = sum((line for line in tokens if _mostly(line, self._known)), Counter[str]())
        ranked = sorted(used, key=lambda token: (-used[token], token not in self._digits, token))
        common = [token for token in ranked if token in self._known - self._holes][:2]
        self.usual = (self._digits if not common or common[0] in self._digits else set(common)) | self._holes
        self._has_zero = any("0" in line for line in tokens)
        self.digits_only = "" if self._lit else "".join(self._digits)
        self.is_row = lru_cache(4096)(self._is_row)

    def _is_row(self, text: str) -> bool:
        """Whether the line is cells, perhaps mistyped, rather than words."""
        tokens = _tokens(text)
        if UNDERLINE.fullmatch(text):
            return text.strip()[0] in self.usual
        return _mostly(tokens, self.usual) or {"/"} < {"/", *tokens} <= {"/", *self._known}

    def is_cells(self, text: str) -> bool:
        """Whether the line is cells, and no heading or slip is among them."""
        return set(symbols(text)) <= self.usual | self._two_state

    def has_both_kinds(self, text: str) -> bool:
        """Whether the line is lit and dark cells alone, in whatever symbols."""
        tokens = _tokens(text)
        is_pair = len(tokens) == 2 and tokens.total() > 2 and len({*tokens} & _DARK) == len({*tokens} & _LIT)
        return is_pair and {*tokens} <= SYMBOLS and not re.search(r"--|\*\*\*|###", text)

    def writes_dark(self, used: set[str]) -> bool:
        """Whether dark cells have a symbol. If they have none, they are the empty ones."""
        used = used & self._two_state
        return len(used) > 1 or bool(used & _DARK - {self._lit})

    def digits(self, rows: list[Piece], page: Page) -> dict[str, str]:
        """What each symbol in these rows stands for. An odd one out is an error."""
        used = symbols_in(rows) - {""} - self._holes
        meaning = {digit: digit for digit in self._digits} | dict.fromkeys(self._holes, HOLE)
        if used <= self._digits and not self._lit:
            return meaning
        counts = Counter(chain.from_iterable(row.symbols for row in rows))
        ranked = [symbol for symbol, _ in counts.most_common() if symbol in self._two_state]
        pair = (
            {"0", "1"}
            if {"0", "1"} <= used or used & self._higher or (not ranked and "".join(used).isdigit())
            else set(ranked[:2])
        )
        if strays := used - pair - (self._digits & self._higher):
            raise self._stray_error(_first(rows, strays), pair, rows, page)
        lit = self._lit_one(pair, rows, page)
        spelt = [
            f"{page.quote(_first(rows, {s}))} as {('dark', 'lit')[s == lit]}" for s in sorted(pair & used)
        ]
        page.notes.add(f"read {' and '.join(spelt)}")
        return meaning | {symbol: "1" if symbol == lit else "0" for symbol in pair}

    def not_a_cell(self, quoted: str, symbol: str, pair: set[str] | None = None) -> str:
        if pair and not pair <= self._digits:
            return f"{quoted} is not a cell like {' and '.join(sorted(pair))}"
        problem = f"{quoted} is not a cell " + (
            "like 0 and 1" if self._states == 2 else f"from 0 to {self._states - 1}"
        )
        if symbol == str(self._states) and self._states > 2 and not self._has_zero:
            problem += f". If the game counts from 1, write each {symbol} as 0"
        if len(symbol) == 1 and "2" <= symbol <= "9":
            problem += ". If lights count that high, give --states: how many values a light has"
        return problem

    def _stray_error(self, stray: Piece, pair: set[str], rows: list[Piece], page: Page) -> PuzzleError:
        problem = self.not_a_cell(page.quote(stray), stray.text, pair)
        line = max(row for row in rows if row.start <= stray.start)
        if stray.text in _MANGLED:
            problem = f"{page.quote(stray)} {_MANGLED[stray.text]}"
        elif self._states > 2 and not (pair and pair <= self._digits):
            problem = f"{page.quote(stray)} is not a digit. {how_to_write(self._states)}"
        elif not pair:
            problem = f"{page.quote(stray)} is not a symbol for lit or dark. Say which is lit with --lit."
        elif not stray.text.isdigit() and not self.is_row(line.text):
            problem += ". If this line is not a row, part it from the board with a blank line"
        elif stray.text in "_#.-*?":
            problem += ". If it marks a cell with no light, add --hole"
        return page.error(stray.start, problem)

    def _lit_one(self, pair: set[str], rows: list[Piece], page: Page) -> str | None:
        if len(pair) == 1 and len(min(pair)) == 1 and min(pair).islower():
            typed = "".join(row.text for row in rows)
            if min(pair) in typed and min(pair).upper() in typed:
                raise page.error(
                    rows[0].start, "capitals cannot tell lit from dark. Write dark cells as . or 0"
                )
        if self._lit:
            if len(pair) == 2 and self._lit not in pair:
                raise PuzzleError(
                    f"--lit {self._lit} is not in this board, which has {' and '.join(sorted(pair))}"
                )
            return self._lit
        lit = pair & _LIT
        if len(lit) == 1 and pair != {"0", "o"}:
            return lit.pop()
        if not pair or (len(pair) == 1 and pair <= _DARK):
            return None
        if self._either_is_lit and pair != {"0", "o"}:
            return max(pair)
        first = max(_first(rows, {symbol}) for symbol in pair)
        both = " or ".join(page.quote(_first(rows, {symbol})) for symbol in sorted(pair))
        raise page.error(
            first.start, f"cannot tell whether {both} is lit. Unless it is a slip, say which with --lit."
        )

    def _chosen_pair(self, lines: list[Counter[str]]) -> set[str]:
        """Symbols that may be new to us: the lit one and its partner, or any two if either may be lit."""
        if not (self._lit or self._either_is_lit):
            return set()
        chosen = {self._lit} if self._lit else set()
        weights = Counter[str]()
        for line in lines:
            pair = {*line} - {"/"} - self._holes
            if (len(pair) == 2 and chosen <= pair) or (len(pair) == 1 and line.total() > 1):
                for symbol in sorted(pair - chosen - set("23456789")):
                    weights[symbol] += line[symbol] * len(pair) ** 4  # a line with both tells far more
        return chosen | {symbol for symbol, _ in weights.most_common(2 - len(chosen))}


def _mostly(tokens: Counter[str], wanted: set[str]) -> bool:
    """Whether at least half of the characters belong to the wanted symbols."""
    lengths = {token: len(token) * count for token, count in tokens.items()}
    return 2 * sum(lengths[token] for token in lengths if token in wanted) >= sum(lengths.values()) > 0


def _first(rows: list[Piece], wanted: set[str]) -> Piece:
    return next(
        Piece(row.start + cell.start, cell.text)
        for row in rows
        for cell in cells(row.text)
        if cell.text in wanted
    )

"""Finds grids in plain text, among titles, headings and other words.

1. `punctuation` and `page` make lines of the text.
2. `counts` and `parting` group them into a block for each board. Only a few are in memory at a time.
3. `framing` finds the rows in a block, between its `headings` and its `words`.
4. `splitting` cuts a row into cells, and `alphabet` says what they mean.
5. `shaping` makes a rectangle of them, and `sheets` settles any that are empty.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from lightsout_solver.errors import PuzzleError
from lightsout_solver.reading.advice import SEVERAL
from lightsout_solver.reading.notes import Notes
from lightsout_solver.reading.options import Options, Rows
from lightsout_solver.reading.text.alphabet import Alphabet
from lightsout_solver.reading.text.context import Context
from lightsout_solver.reading.text.counts import without_count
from lightsout_solver.reading.text.framing import frame
from lightsout_solver.reading.text.page import LARGEST, Page
from lightsout_solver.reading.text.parting import blocks
from lightsout_solver.reading.text.shaping import grids, plain_grid
from lightsout_solver.reading.text.splitting import Block
from lightsout_solver.reading.text.words import is_numbered_name

_SAMPLE = 2**16
_MOST_LINES = 10_000  # of one board, with its rulings, its spacing and its words


def boards(text: str, options: Options, notes: Notes) -> Iterator[Rows]:
    """Without `batch`, at most one."""
    context, rows = _context(text, options, notes), None
    try:
        for rows in _read(without_count(context, _read)):
            yield rows
    except PuzzleError as error:
        if not options.batch and "--batch" not in str(error) and _is_a_batch(text, options):
            raise PuzzleError(f"{str(error).rstrip('.')}. For several boards, add --batch.") from None
        raise
    if not rows and not text.strip("0123456789 \n\t,;|/"):  # cells after all, but too high
        for offset, symbol in enumerate(text[:_SAMPLE]):
            if symbol.isdigit() and int(symbol) >= context.states:
                raise context.page.error(offset, context.alphabet.not_a_cell(repr(symbol), symbol))


def _context(text: str, options: Options, notes: Notes) -> Context:
    page = Page(text, options.hole, notes)
    if page.line_count() > _MOST_LINES and not options.batch:
        raise PuzzleError(f"the input is too large: {LARGEST}. If it holds many boards, add --batch.")
    alphabet = Alphabet(page.sample(), page.hole, options)
    return Context(page, alphabet, options.states or 2, options.size, options.batch, options.size_source)


def _read(context: Context) -> Iterator[Rows]:
    count = 0
    for block in blocks(context):
        if plain := plain_grid(block, context):
            found, first = [plain], block[0]
        elif plain := _plain_below_its_name(block, context):
            found, first = [plain], block[1]
        elif framed := frame(block, context):
            found, first = grids(framed, context), framed.rows[0]
        else:
            continue
        count += len(found)
        if count > 1 and not context.batch:
            raise context.error(first, SEVERAL)
        yield from found


def _plain_below_its_name(block: Block, context: Context) -> Rows | None:
    plain = plain_grid(block[1:], context) if block[1:] and is_numbered_name(block[0], context) else None
    if not plain or len(plain) != len(plain[0]):
        return None
    context.page.skip(block[0], "a title")
    return plain


def _is_a_batch(text: str, options: Options) -> bool:
    with suppress(PuzzleError):
        context = _context(text[:_SAMPLE], options._replace(batch=True), Notes())
        return len(list(islice(_read(context), 2))) == 2
    return False

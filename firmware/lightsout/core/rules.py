"""A variant of the game is a value: its size, its press pattern, its number of states, and its rules."""

from lightsout.grid import SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lightsout.core.attempt import Attempt
    from lightsout.core.cells import Cells
    from lightsout.core.deal import Dealer
    from lightsout.core.solver import Solver

# The cells that a press changes, as (rows down, columns right) from the key.
PLUS = ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))
DIAGONAL = ((0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))


class Rules:
    """What is legal, what to hint and what to deal. These are the usual rules: any key, in any order.

    Par is the solver's minimum, so rules that forbid some presses must deal only boards that allow it.
    """

    order_matters = False
    alternates = False

    def legal_keys(self, attempt: "Attempt") -> int:
        return attempt.variant.area

    def think(self, attempt: "Attempt") -> bool:
        """Do the slow work behind `hints`. False if there is no hint to give."""
        attempt.shorten_plan()
        return True

    def hints(self, attempt: "Attempt") -> int:
        """Keys that lead to a win, as far as is known without thinking."""
        return attempt.plan.nonzero()

    def deal(self, dealer: "Dealer", solver: "Solver", board: "Cells") -> None:
        dealer.scramble(solver, board)


ANY_ORDER = Rules()


class Variant:
    """Cell (r, c) is bit `r * cols + c`.

    Given `inside`, the board sits in the middle of a square matrix of that side and takes the
    matrix's numbering, so that a key, its light and its cell are the same bit.
    """

    def __init__(
        self,
        rows: int,
        cols: int,
        pattern: tuple[tuple[int, int], ...] = PLUS,
        wraps: bool = False,
        states: int = 2,
        inside: int = 0,
        name: str = "",
        rules: Rules = ANY_ORDER,
        base: "Variant | None" = None,
    ) -> None:
        self.rows = rows
        self.cols = cols
        self.pattern = pattern
        self.wraps = wraps
        self.states = states
        self.name = name
        self.rules = rules
        self.base = base or self  # the same board under the usual rules, which is all that a solver knows
        self._stride = inside or cols
        self._top = (inside - rows) // 2 if inside else 0
        self._left = (inside - cols) // 2 if inside else 0
        self.span = (inside or rows) * self._stride  # cells are numbered below this
        self.area = 0  # the mask of cells on the board
        for row in range(rows):
            self.area |= ((1 << cols) - 1) << self._cell(row, 0)

    def flips(self, cell: int) -> int:
        """The mask of cells that a press changes; 0 for a key outside the board."""
        if not (self.area >> cell) & 1:
            return 0
        mask = 0
        for down, right in self.pattern:
            row = cell // self._stride - self._top + down
            col = cell % self._stride - self._left + right
            if self.wraps:
                row %= self.rows
                col %= self.cols
            if 0 <= row < self.rows and 0 <= col < self.cols:
                mask |= 1 << self._cell(row, col)
        return mask

    def _cell(self, row: int, col: int) -> int:
        return (self._top + row) * self._stride + self._left + col


CLASSIC = Variant(5, 5, name="classic")

# The first keys of the Variants screen: those in which any board can be played. Saves hold the names.
VARIANTS = (
    Variant(3, 3, inside=SIDE, name="3x3"),
    Variant(4, 4, inside=SIDE, name="4x4"),
    Variant(5, 5, wraps=True, name="wrap"),
    Variant(4, 4, wraps=True, inside=SIDE, name="wrap-4x4"),
    Variant(5, 5, pattern=DIAGONAL, name="diagonal"),
    Variant(5, 5, states=3, name="three-colours"),
)


def variant_named(name: object) -> Variant:
    for variant in (CLASSIC,) + VARIANTS:
        if variant.name == name:
            return variant
    raise ValueError(f"there is no variant called {str(name)[:40]}")

"""The one way in which the solver refuses its input."""

DEEPEST = 32
TOO_DEEP = f"the input is nested more than {DEEPEST} deep, and no puzzle needs that"


class PuzzleError(ValueError):
    """The puzzle cannot be read, or is past a limit. The message is meant for whoever wrote it."""

"""What a refusal tells its reader to do. A sentence of advice that names an option can be left out."""

import re

SEVERAL = (
    "the input holds more than one board. Add --batch to solve each. "
    "If it is a single board, give its --size."
)


def how_to_write(states: int) -> str:
    if states == 2:
        return "Write a row to a line, with 1 for lit and 0 for dark, or as 010/111/010"
    return f"Write each cell as a digit from 0 to {states - 1}, numbered in the order that presses bring them"


def without_advice(error: Exception, *options: str) -> str:
    """The message, for a caller that does not have these options."""
    message = str(error)
    for option in options:
        message = re.sub(rf"(?<=\.) [^.]*--{option}\b[^.]*\.?", "", message)
    return message

"""What the names of fields mean, in any spelling: `stateCount`, `state_count` and `State Count` are one."""

import re
from functools import lru_cache

_NAMES = {
    "rows": "rows height h nrows numrows rowcount gridheight boardheight",
    "cols": "cols columns width w ncols numcols numcolumns colcount columncount gridwidth boardwidth",
    "size": "size side gridsize boardsize dimension dimensions dim dims shape",
    "states": "states statecount nstates numstates numberofstates modulus modulo mod",
    "colours": "colors colours numcolors numcolours colorcount colourcount",
    "rule": "rule stencil",
    "wrap": "wrap wraps wrapping wraparound torus toroidal",
    "goal": "goal target goalstate targetstate",
    "indices": "on lit lightson litcells litlights oncells litindices onindices active indices",
    "board": "board cells grid lights state start initial initialstate puzzle layout map matrix pattern",
    "buttons": "buttons",
    "answer": "solution solutions answer presses moves clicks hint hints proof",
    "settings": "meta metadata config settings options rules properties info",
    "unread": "holes hole locked blocked walls disabled neighbors neighbours neighborhood neighbourhood",
}
_MEANINGS = {name: meaning for meaning, names in _NAMES.items() for name in names.split()}


@lru_cache(maxsize=256)
def meaning(name: str) -> str:
    """One of the keys of _NAMES, or nothing."""
    return _MEANINGS.get(stem(name), "")


def stem(name: str) -> str:
    """Only its letters, in lower case: `Level 2` and `level #3` are both `level`."""
    return _letters(name.rstrip("0123456789"))  # so that numbered names share a place in the cache


@lru_cache(maxsize=256)
def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())

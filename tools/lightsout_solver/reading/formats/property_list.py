"""Apple's property lists, as XML or binary.

<plist><dict><key>board</key><string>101/010/101</string></dict></plist>
"""

import plistlib

from lightsout_solver.errors import DEEPEST, TOO_DEEP, PuzzleError

_MOST_ITEMS = 2**21


def parse(text: str) -> object:
    return _load(text[text.index("<plist") :].encode("utf-8", "replace"))


def as_text(binary: bytes) -> str:
    """The same list as XML."""
    value = _load(binary)
    # One item can stand in many places, so a small file may unfold into a vast one.
    level, size = [value], 0
    for _ in range(DEEPEST):
        size += sum(len(item) for item in level if isinstance(item, list | dict))
        size += sum(len(item) for item in level if isinstance(item, str | bytes)) // 8
        size += sum(len(str(key)) for item in level if isinstance(item, dict) for key in item) // 8
        if size > _MOST_ITEMS:
            raise PuzzleError("the property list is too large")
        level = [part for item in level for part in _parts(item)]
    if level:
        raise PuzzleError(TOO_DEEP)
    try:
        return plistlib.dumps(value, sort_keys=False).decode()  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError) as error:
        raise PuzzleError(f"cannot read this property list: {error}") from None


def _parts(item: object) -> list[object]:
    return list(item.values()) if isinstance(item, dict) else item if isinstance(item, list) else []


def _load(data: bytes) -> object:
    try:
        return plistlib.loads(data)
    except RecursionError:
        raise PuzzleError(TOO_DEEP) from None
    except Exception as error:  # plistlib lets many kinds through
        raise PuzzleError(f"this is not a valid property list: {error}") from None

"""XML. Attributes and child elements alike become the fields of a record, for `records` to search.

<pack states="3">
  <stage><row>012</row><row>100</row></stage>
  <stage rows="2" cols="2">1001</stage>
</pack>
"""

import re
from collections.abc import Iterator
from xml.parsers import expat

from lightsout_solver.errors import DEEPEST, TOO_DEEP, PuzzleError
from lightsout_solver.puzzle import Puzzle
from lightsout_solver.reading import records
from lightsout_solver.reading.formats import property_list
from lightsout_solver.reading.notes import Notes
from lightsout_solver.reading.options import Options

MOST_ITEMS = 500_000

_START = re.compile(r"\s*<[?!A-Za-z]")  # <?xml or <pack
_PARTS = {
    "row": "rows",
    "r": "rows",
    "line": "rows",
    "tr": "rows",
    "cell": "cells",
    "c": "cells",
    "td": "cells",
}

Fields = list[tuple[str, object]]


def read(text: str, options: Options, notes: Notes) -> Iterator[Puzzle] | None:
    if not _START.match(text):
        return None
    # Counted by their marks, since even parsing that many takes seconds.
    if text.count("<") - text.count("</") + text.count("=") > MOST_ITEMS:
        raise PuzzleError(f"the XML is too large: the limit is {MOST_ITEMS:,} elements and attributes")
    tree, parser = _Tree(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler = tree.text
    parser.EntityDeclHandler = parser.SkippedEntityHandler = _refuse_entity
    try:
        parser.Parse(text.lstrip().encode("utf-8", "replace").decode(), True)
    except expat.ExpatError as error:
        if "</" not in text and "<?xml" not in text:
            return None
        raise PuzzleError(f"this is not valid XML: {error}") from None
    ((name, root),) = tree.open[0]
    value = property_list.parse(text) if name == "plist" else {name: root}
    return records.search_each([value], options, notes)


def _refuse_entity(*_: object) -> None:
    raise PuzzleError("the XML has entities of its own, which are not read. Write them out in full")


class _Tree:
    def __init__(self) -> None:
        self.open: list[Fields] = [[]]
        self._text: list[str] = []

    def start(self, _: str, attributes: dict[str, str]) -> None:
        if len(self.open) > DEEPEST:
            raise PuzzleError(TOO_DEEP)
        self._keep_text()
        self.open.append(list(attributes.items()))

    def text(self, text: str) -> None:
        self._text.append(text)

    def end(self, name: str) -> None:
        self._keep_text()
        fields = self.open.pop()
        content = [value for key, value in fields if key in ("", "cells")]
        is_plain = len(content) == 1 and (len(fields) == 1 or name in _PARTS)  # a row's number says nothing
        value = content[0] if is_plain else records.record(fields)
        siblings = self.open[-1]
        if name not in _PARTS:
            siblings.append((name, value))
        elif siblings and siblings[-1][0] == _PARTS[name] and isinstance(siblings[-1][1], list):
            siblings[-1][1].append(value)
        else:
            siblings.append((_PARTS[name], [value]))

    def _keep_text(self) -> None:
        if text := "".join(self._text).strip():
            self.open[-1].append(("", text))
        self._text.clear()

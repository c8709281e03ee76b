"""Fixtures that flash a firmware of three modules to a fake board."""

import json
from types import SimpleNamespace

import pytest

from lightsout_tools.device import compiling, payload

THEIR_MAIN = b"print('my weather station')\n"
SAVES = {"save.json": b"progress", "save.json.tmp": b"newer", "save.json.damaged": b"older"}
NATIVE, PLAIN = "lightsout/core/chase.mpy", "lightsout/__init__.mpy"

_COMPILED = {}


def unlinked(texts, emitters, _offered):
    chase = "lightsout/core/chase.py"
    return texts | {chase: texts[chase].replace("def ", "@micropython.native\ndef ")} if emitters else texts


def compile_once(path, text, architecture, folder, compile_it=compiling._compile):
    """Starting mpy-cross takes longer than the rest of a flash."""
    key = path, text, architecture
    if key not in _COMPILED:
        _COMPILED[key] = compile_it(*key, folder)
    return _COMPILED[key]


@pytest.fixture
def sources(monkeypatch, tmp_path):
    """A firmware of three modules, which tests may change. They are left unlinked, to be several files."""
    found = {}
    for name in ("lightsout/__init__.py", "lightsout/app/play.py", "lightsout/core/chase.py"):
        found[name] = tmp_path / name.replace("/", "-")
        found[name].write_text(f"TEXT = {name * 200!r}\ndef twice(n):\n    return 2 * n\n")
    monkeypatch.setattr(payload, "module_sources", lambda: found)
    monkeypatch.setattr(compiling, "linked", unlinked)
    monkeypatch.setattr(compiling, "_compile", compile_once)
    return found


@pytest.fixture
def flash(lightsout, sources):
    def run(board, *options, **streams):
        with board:
            result = lightsout("flash", "--port", board.port, *options, **streams)
        return SimpleNamespace(**result._asdict(), files=board.disk.files, history=board.disk.history)

    return run


def build_in(files):
    return json.loads(files["profile.json"])["name"]


def modules_in(files):
    return {path: contents for path, contents in files.items() if path.startswith("lightsout/")}

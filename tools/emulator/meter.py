"""Measurements of the firmware on the emulated Pico, in emulated time. Tests and `make bench` share them."""

import json
import re
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from emulator.first_level import wait_for_puzzle
from emulator.fullest_save import fullest_save
from emulator.rig import RP2040, Files, Frame, PicoRig, flashed_pico
from lightsout.actions import HINT, MENU, NEW, RESTART, UNDO
from lightsout.app.session import Session
from lightsout.core.chance import Chance
from lightsout.core.deal import MAX_PAR, Dealer
from lightsout.core.packs import MOST_LEVELS, own_levels
from lightsout.handheld import SAVE_AFTER_MS
from lightsout_tools import profiles
from lightsout_tools.device.compiling import compiled
from lightsout_tools.device.payload import module_sources

if TYPE_CHECKING:
    from lightsout.ports.interface import Profile

NEOKEY = profiles.load("neokey").profile
PROBES = Path(__file__).parent / "on_board"
CYCLES_PER_MS = 125_000
AT_LEVEL_50 = b'{"version": 1, "campaign": {"won": 49}}'

# The keys that begin each game, from any puzzle. A cell cuts a sample short, and starts a duel's turn.
GAMES = {
    "campaign": [MENU, 0, 20],
    "random": [MENU, 5, 14],
    "tutor": [MENU, 10],
    **{game.name: [MENU, 20, key, 12] for key, game in enumerate(Session(0).games)},
}
GAMES["duel"].append(12)

_CELLS = (6, 7, 8, 11, 13, 16)  # on every board, and too few to end a game
_GLANCES = 4
_AT_REST_MS = 1.5  # with no pin read for this long, the firmware is waiting


class Answer(NamedTuple):
    """From a key going down, in ms: to the LEDs showing the press, and to their showing the new hints."""

    lights: float
    hints: float


def started(saved: bytes | None = AT_LEVEL_50, probe: str | None = None, **changes: Any) -> PicoRig:
    """A neokey build showing its first puzzle. A probe is a file in on_board to run as main.py."""
    files = {"save.json": saved} if saved else {}
    if probe:
        files |= probe_files(probe)
    pico = flashed_pico(cast("Profile", NEOKEY | changes), files)
    wait_for_puzzle(pico)
    return pico


def fullest(probe: str | None = None, **changes: Any) -> PicoRig:
    """Started with the most to load: fifty own levels, and the fullest save with a slow puzzle in play."""
    levels = own_levels([Dealer(Chance(seed)).at_par(MAX_PAR) for seed in range(MOST_LEVELS)])
    save = fullest_save()
    save["puzzle"]["variant"] = "wrap"
    return started(json.dumps(save, separators=(",", ":")).encode(), probe, levels=levels, **changes)


def probe_files(name: str) -> Files:
    """A file in on_board as main.py, with the firmware linked so as to offer what that imports."""
    source = (PROBES / name).read_text(encoding="utf-8")
    imported = re.findall(
        r"^from (lightsout\.\S+) import", source, re.MULTILINE
    )  # from lightsout.a.b import c
    return compiled(module_sources(), RP2040.architecture, imported) | {"main.py": source.encode()}


def report_of(pico: PicoRig, limit_ms: float = 20_000) -> Any:
    """What a probe prints as its one line of JSON."""
    assert pico.run_until(lambda: ">>>" in pico.console, limit_ms)
    lines = [line for line in pico.console.splitlines() if line.startswith("{")]
    assert lines, pico.console
    return json.loads(lines[0])


def tap(pico: PicoRig, *actions: int) -> None:
    for action in actions:
        pico.tap(*pico.key(action), ms=25)


def board_in(pico: PicoRig, frame: Frame | None = None) -> int:
    """Lit cells hold red, with or without a dot on them."""
    return sum(1 << cell for cell, (red, _, _) in enumerate(pico.lights(frame)[:25]) if red > 1)


def dots_in(pico: PicoRig, frame: Frame | None = None) -> int:
    return sum(
        1 << cell for cell, (red, green, blue) in enumerate(pico.lights(frame)[:25]) if blue > max(red, green)
    )


def answer_to(pico: PicoRig, action: int, glances: int = 0) -> Answer:
    """Strike a key at one of the worst moments: just as its row has been read.

    In making a frame the firmware glances at the rows several times. This lets so many glances go by.
    """
    while pico.now - pico.looks[-1] < _AT_REST_MS:
        pico.run(0.5)
    for _ in range(glances * len(NEOKEY["rows"]) + pico.key(action)[0] + 1):
        pico.run_to_next_look(250)
    start, scans = pico.now, []
    # Only the scan that finds a key lets a column go. A frame before that was already on its way.
    stop_listening = pico.chip.gpio[NEOKEY["columns"][0]].add_listener(lambda *_: scans.append(pico.now))
    pico.hold(*pico.key(action))
    pico.run(6)
    pico.release(*pico.key(action))
    pico.run(30)
    stop_listening()
    frames = [frame for frame in pico.frames if frame.ms > scans[0]]
    final = next(frame for frame in frames if dots_in(pico, frame) == dots_in(pico))
    return Answer(frames[0].ms - start, final.ms - start)


def answers_in(pico: PicoRig, game: str, visits: int) -> list[Answer]:
    """Six presses a visit, with all hints on, at each of the worst moments in turn."""
    answers = []
    for visit in range(visits):
        tap(pico, *GAMES[game], HINT, HINT)
        for press, cell in enumerate(_CELLS):
            answers.append(answer_to(pico, cell, (visit + press) % _GLANCES))
    return answers


def share_asleep(pico: PicoRig, ms: float = 1000) -> float:
    """The share of time in which the processor runs no instruction."""
    before = pico.chip.core.cycles
    pico.run(ms)
    return 1 - (pico.chip.core.cycles - before) / (ms * CYCLES_PER_MS)


def blind_times(pico: PicoRig, saves: int) -> list[float]:
    """For each of a run of saves, the longest time in which the chip does not look at its keys."""
    longest = []
    for save in range(saves):
        tap(pico, _CELLS[save % len(_CELLS)])
        pico.run(SAVE_AFTER_MS - 100)
        pico.looks.clear()
        pico.flash_writes.clear()
        pico.run(1000)
        assert pico.flash_writes, "nothing was saved"
        # A wait for a key is as long, but a key ends it. In a save the chip looks every few ms.
        gaps = [(before, after - before) for before, after in pairwise(pico.looks)]
        watching = [before for before, gap in gaps if 3 < gap < 5]
        longest.append(max(gap for before, gap in gaps if watching[0] <= before <= watching[-1]))
    return longest


def heap_over_a_tour() -> Any:
    """With the fullest save: the heap in use at the first frame, and the bytes allocated in every mode."""
    tour = [
        [HINT, HINT, 3, UNDO, RESTART, NEW, UNDO],
        [MENU, 0, NEW, HINT, HINT, 4, 12, MENU, 5, HINT, HINT, 14, NEW],
        [MENU, 15, 0, HINT, 0, NEW, HINT, HINT, HINT, NEW, MENU, MENU, 4, 12, 24, MENU],
        *[
            [*keys, HINT, HINT, 7, 8]
            for game, keys in GAMES.items()
            if game not in ("3x3", "4x4", "diagonal")
        ],
        [MENU, 5, 0, HINT],
    ]
    with fullest("heap_probe.py", sleep_after_ms=4500) as pico:
        for keys in tour:
            tap(pico, *keys)
        tap(pico, dots_in(pico).bit_length() - 1)
        report = report_of(pico)
        assert json.loads(pico.files()["save.json"])["puzzle"] is None, "the tour ends in a win"
    return report

"""Runs the handheld for ever, and stops in a way that never locks its maker out."""

import gc

from lightsout.drivers.keypad import Keypad
from lightsout.drivers.pixels import Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lightsout.ports.interface import Port, Profile

_CRASH_CROSS = 0b10001_01010_00100_01010_10001
_CRASH_RED = 0xFF0000
_GAP_BYTES = 20_000
_COMPILER_GARBAGE_BYTES = 20_000
_ONLY_WHEN_FULL = -1

_collect_after = getattr(gc, "threshold", lambda _bytes: None)  # CPython has none, and needs none


def run(port: "Port", profile: "Profile") -> None:
    """Ctrl-C leaves the LEDs dark and a crash leaves a red cross. Both go on to the caller."""
    pixels = Pixels(port, profile)
    try:
        _play(port, profile, pixels)
    except KeyboardInterrupt:
        pixels.switch_off()
        raise
    except Exception:
        pixels.switch_on()
        pixels.show([_CRASH_CROSS], [_CRASH_RED])
        raise
    finally:
        port.tone(0)


def _play(port: "Port", profile: "Profile", pixels: Pixels) -> None:
    # Starting leaves the heap in small pieces. These keep two large gaps: to open the save, and to write it.
    gaps = [_gap(), _gap()]
    keypad = Keypad(port, profile)
    if keypad.read():
        from lightsout.selftest import SelfTest

        SelfTest(port, profile, keypad, pixels, print).run()
    # A board that holds the source compiles it here, so that a mistake shows the cross too. Unless the
    # compiler's garbage is collected often, the code ends up spread over the heap with no large gap left.
    _collect_after(_COMPILER_GARBAGE_BYTES)
    from lightsout.handheld import Handheld

    _collect_after(_ONLY_WHEN_FULL)
    gaps[0] = None
    handheld = Handheld(port, profile, keypad, pixels)
    gaps[1] = None
    try:
        while True:
            handheld.tick()
            handheld.rest()
    except KeyboardInterrupt:
        handheld.save_if_whole()
        raise


def _gap() -> bytearray | None:
    try:
        return bytearray(_GAP_BYTES)
    except MemoryError:  # a small save needs none
        return None

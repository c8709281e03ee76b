"""The words beside the device: its mode, and what each key does now. The device itself has none."""

from lightsout.actions import LIGHTS, MENU, NAMES
from lightsout.grid import SIDE
from lightsout_sim.virtual.captions import menus, puzzles, races, solver
from lightsout_sim.virtual.captions.caption import Caption
from lightsout_sim.virtual.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = ["FUNCTION_NAMES", "Caption", "describe"]

FUNCTION_NAMES = {key: NAMES[key - MENU] for key in range(MENU, LIGHTS)}

_BY_SCREEN: "dict[str, Callable[[Any], Caption]]" = {
    "play": puzzles.play,
    "tutor": puzzles.tutor,
    "result": puzzles.result,
    "score": puzzles.score,
    "sample": puzzles.sample,
    "solver": solver.solver,
    "modes": menus.modes,
    "levels": menus.levels,
    "pars": menus.pars,
    "tally": menus.tally,
    "variants": menus.variants,
    "settings": menus.settings,
    "erase": menus.erase,
    "lost": menus.lost,
    "rush": races.rush,
    "rush-over": races.rush_over,
    "handover": races.handover,
    "duel": races.duel,
    "standings": races.standings,
}


def describe(device: Device) -> Caption:
    if device.handheld.asleep:
        return Caption("Asleep", "Any key wakes it, and makes no move.", {})
    navigator = device.handheld.navigator
    caption = _BY_SCREEN[navigator.name](navigator.screen)
    live = navigator.screen.live_keys()
    caption.idle_keys = {key for key in caption.keys if key != MENU and not (live >> key) & 1}
    if device.handheld.controls.shifted:
        caption.legends = {(key - MENU) * SIDE + SIDE - 1: name for key, name in FUNCTION_NAMES.items()}
        caption.text = "The last column is now the function keys. Any other key goes back."
        caption.board = None
    elif device.handheld.announcer.is_speaking:
        caption.text += " Meanwhile the lights spell the choices."
    return caption

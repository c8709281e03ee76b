"""Each kind of build as an object: where its keys and lights are, and the parts that never change."""

from itertools import product
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from lightsout.actions import LIGHTS, MENU
from lightsout.grid import CELLS, SIDE
from lightsout_sim.glow import Glow, glow_of
from lightsout_sim.window.lamps import Lamp, picture
from lightsout_sim.window.pen import SOFT_INK, Pen

if TYPE_CHECKING:
    from lightsout_sim.virtual.plain import Body

CASE = FRect(30, 30, 640, 566)

_KEY, _PITCH = 84, 96
_FIRST_KEY = (CASE.x + 30, CASE.y + 68)
_SIXTH_COLUMN = _FIRST_KEY[0] + SIDE * _PITCH + 16
_CIRCUIT_BOARD = FRect(CASE.x + 22, CASE.y + 96, 296, 346)
_KEYPAD = FRect(CASE.x + 336, CASE.y + 96, 282, 346)
_PLASTIC = (31, 34, 42)
_METAL = (150, 156, 168)
_HOLE = (9, 10, 13)


class Part(NamedTuple):
    """A key, a light, or both."""

    area: FRect
    lamp: Lamp | None  # None for a key of a membrane keypad
    action: int  # which is also the number of its light; -1 for an unused key
    contact: int | None  # None if it is only a light
    label: str = ""


def parts_of(body: "Body") -> list[Part]:
    keys = body["actions"]
    function_lights = [light for light in range(MENU, LIGHTS) if body["has_light"][light]]
    if body["controls"] == "cursor":
        return _matrix(body, function_lights) + _keypad(body)
    parts = [Part(_key_area(cell), Lamp.KEYCAP, cell, keys.index(cell)) for cell in range(CELLS)]
    if body["controls"] == "hold":
        beside = [(_key_area(light).inflate(-60, -60).move(0, -24), light) for light in function_lights]
        return parts + [Part(area, Lamp.LED, light, None) for area, light in beside]
    return parts + [
        Part(_key_area(key), Lamp.KEYCAP, key, keys.index(key), function["name"])
        for key, function in enumerate(body["function_keys"], MENU)
    ]


def paint_body(pen: Pen, body: "Body") -> None:
    if body["controls"] != "cursor" or _panel_side(body):  # a small matrix has it on its own board
        pen.box(FRect(CASE.centerx - 26, CASE.y - 7, 52, 20), _METAL, 5)  # the USB socket
    pen.box(CASE.move(0, 7), (6, 7, 9), 30)
    pen.box(CASE, (58, 63, 76), 30)
    pen.box(CASE.inflate(-4, -4).move(0, 1), _PLASTIC, 28)
    pen.text("L I G H T S   O U T", CASE.x + 32, CASE.y + 32, 17, SOFT_INK)
    if body["has_buzzer"]:
        for slot in range(6):
            pen.box(FRect(CASE.right - 104 + slot * 13, CASE.y + 21, 5, 22), _HOLE, 2.5)
    if body["controls"] == "cursor":
        _paint_matrix_and_keypad(pen, body)
        return
    pen.box(_key_area(0).union(_key_area(CELLS - 1)).inflate(18, 18), _HOLE, 22)
    if body["controls"] == "direct":
        pen.box(_key_area(MENU).union(_key_area(LIGHTS - 1)).inflate(14, 18), _HOLE, 21)
    else:
        _paint_hold_labels(pen, body)


def _key_area(action: int) -> FRect:
    if action >= MENU:
        return FRect(_SIXTH_COLUMN + 4, _FIRST_KEY[1] + (action - MENU) * _PITCH, _KEY, _KEY)
    return FRect(_FIRST_KEY[0] + action % SIDE * _PITCH, _FIRST_KEY[1] + action // SIDE * _PITCH, _KEY, _KEY)


def _panel_side(body: "Body") -> int:
    """Of a square panel that is larger than the game, which uses its top left. Otherwise 0."""
    side = isqrt(body["led_count"])
    return side if side > SIDE and side * side == body["led_count"] else 0


def _led_area(row: int, column: int, across: int) -> FRect:
    pitch = (_CIRCUIT_BOARD.w - 26) / across
    return FRect(_CIRCUIT_BOARD.x + 13 + column * pitch, _CIRCUIT_BOARD.y + 46 + row * pitch, pitch, pitch)


def _matrix(body: "Body", function_lights: list[int]) -> list[Part]:
    across = _panel_side(body) or SIDE + bool(function_lights)
    places = {cell: divmod(cell, SIDE) for cell in range(CELLS)}
    places |= {light: (light - MENU, SIDE) for light in function_lights}
    return [Part(_led_area(*place, across), Lamp.LED, light, None) for light, place in places.items()]


def _keypad(body: "Body") -> list[Part]:
    """Drawn as it is wired: a key at each crossing."""
    rows, columns = _crossings(body)
    face = _KEYPAD.inflate(-26, -26)
    width, height = min(face.w / columns, 86), min(face.h / rows, 86)
    left, top = face.centerx - columns * width / 2, face.centery - rows * height / 2
    parts = []
    for contact, (action, label) in enumerate(zip(body["actions"], body["labels"], strict=True)):
        area = FRect(left + contact % columns * width, top + contact // columns * height, width, height)
        parts.append(Part(area.scale_by(0.88), None, action, contact, label))
    return parts


def _crossings(body: "Body") -> tuple[int, int]:
    return -(-len(body["actions"]) // body["columns"]), body["columns"]


def _paint_matrix_and_keypad(pen: Pen, body: "Body") -> None:
    wires = min(sum(_crossings(body)), 12)
    for wire in range(wires):  # the ribbon, from the keypad's tail to the board
        inset = (wire - wires / 2) * 5
        left, right = _CIRCUIT_BOARD.centerx + inset, _KEYPAD.centerx - inset
        loop = FRect(left, _KEYPAD.bottom - 60, right - left, 122 - inset)
        pen.box(loop, (78, 84, 98), 30 - inset / 2, outline=3)
    pen.box(FRect(_CIRCUIT_BOARD.x, _KEYPAD.bottom - 62, 596, 40), _PLASTIC, 1)  # hides the loops' tops
    pen.box(_CIRCUIT_BOARD, (30, 58, 96), 14)
    pen.box(_CIRCUIT_BOARD.inflate(-5, -5), (10, 17, 30), 12)
    side = _panel_side(body)
    for row, column in product(range(side), repeat=2):
        if max(row, column) >= SIDE:
            unused = pen.rect(_led_area(row, column, side))
            pen.surface.blit(picture(Lamp.LED, unused.w, Glow()), unused)
    if not side:
        pen.box(FRect(_CIRCUIT_BOARD.centerx - 44, _CIRCUIT_BOARD.y - 10, 88, 34), _METAL, 6)
    for pad in range(3 if side else 9):
        place = FRect(_CIRCUIT_BOARD.x + 26 + pad * 29, _CIRCUIT_BOARD.bottom - 19, 12, 12)
        pen.box(place, (176, 146, 72), 6, outline=3)
    pen.box(_KEYPAD, _HOLE, 14)
    pen.box(_KEYPAD.inflate(-12, -12), (205, 209, 218), 10, outline=1.5)


def _paint_hold_labels(pen: Pen, body: "Body") -> None:
    for key, function in enumerate(body["function_keys"], MENU):
        area = _key_area(key)
        x, y = area.x - 10, area.centery
        pen.polygon([(x, y), (x + 9, y - 7), (x + 9, y + 7)], glow_of(function["light"]).color)
        pen.text(function["name"], x + 17, y, 15, SOFT_INK)
    pen.text("HOLD ANY KEY, THEN PRESS ONE IN THE LAST COLUMN", CASE.x + 206, CASE.y + 33, 11, SOFT_INK)

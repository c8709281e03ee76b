// Draws the lights, the buttons and the stencil. Elements are kept where they can be, and so is the focus.

import { byId, make, range, setLabel, setText } from "../dom.ts";
import { inscribe, makeLamp, shine } from "../lamp.ts";
import type { Light } from "../play/plain.ts";
import { HOLE, isStencil, type Sketch, stencilRows, widthOf } from "./sketch.ts";

// For each state after 0. Beyond two states, each light also shows its number.
const HUES: Light[0][] = [
  [255, 154, 0],
  [255, 70, 110],
  [40, 220, 110],
  [0, 210, 230],
  [200, 120, 255],
  [255, 235, 80],
  [255, 255, 255],
  [255, 110, 40],
  [140, 170, 255],
];
const LIGHTS_ACROSS = 7; // with buttons, a longer row of lights is folded
const STEPS: Record<string, number[]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Marks {
  presses?: string[] | null;
  proof?: string[] | null;
  slips?: [number, number][];
}

export interface Taps {
  cell(row: number, col: number): void;
  stencil(row: number, col: number): void;
  wire(button: number, light: number): void;
  button(button: number): void;
}

export function draw(sketch: Sketch, rows: string[], marks: Marks, taps: Taps): void {
  byId("solve-page").classList.toggle("buttons", Boolean(sketch.buttons));
  drawLights(sketch, rows, marks, taps);
  drawStencil(sketch.rule, taps);
  drawButtons(sketch, marks.presses?.[0] ?? "", taps);
}

function drawLights(sketch: Sketch, rows: string[], marks: Marks, taps: Taps): void {
  const [grid, width, isNumbered] = [byId("cells"), widthOf(rows), sketch.states > 2];
  const across = sketch.buttons ? Math.ceil(width / Math.ceil(width / LIGHTS_ACROSS)) : width;
  grid.classList.toggle("numbered", isNumbered || Boolean(sketch.buttons));
  keys(grid, rows.length * width, across).forEach((key, cell) => {
    const [row, col] = [Math.floor(cell / width), cell % width];
    const isHere = (places: number[][] = []) => places.some(([r, c]) => r === row && c === col);
    const isHole = sketch.lights[row]?.[col] === HOLE;
    const value = isHole ? 0 : Number(rows[row]?.[col]);
    const presses = sketch.buttons ? 0 : Number(marks.presses?.[row]?.[col] ?? 0);
    const weight = Number(marks.proof?.[row]?.[col] ?? 0);
    const traits = {
      hole: isHole,
      locked: isHere(sketch.locked),
      proof: weight > 0,
      slip: isHere(marks.slips),
    };
    key.className = ["lamp", ...Object.entries(traits).flatMap(([name, is]) => (is ? name : []))].join(" ");
    shine(key, [HUES[value - 1] ?? [0, 0, 0], value ? 100 : 0]);
    inscribe(key, isNumbered && !isHole ? String(value) : "", 0.46);
    (key.lastElementChild as HTMLElement).dataset.number = String(col + 1);
    if (presses || weight) key.dataset.mark = isNumbered ? String(presses || weight) : "";
    else delete key.dataset.mark;
    const words = [
      sketch.buttons ? `Light ${col + 1}` : `Row ${row + 1}, column ${col + 1}`,
      isHole ? "hole" : isNumbered ? `state ${value}` : value ? "lit" : "dark",
      traits.locked && "locked",
      presses && pressWords(presses),
      weight && (isNumbered ? `proof weight ${weight}` : "in the proof"),
      traits.slip && "likely slip",
    ];
    setLabel(key, words.filter(Boolean).join(", "));
    key.onclick = () => taps.cell(row, col);
  });
}

function drawStencil(rule: string, taps: Taps): void {
  byId("stencil").hidden = !isStencil(rule);
  const rows = isStencil(rule) ? stencilRows(rule) : [];
  const width = widthOf(rows);
  keys(byId("stencil"), rows.length * width, width).forEach((key, cell) => {
    const [row, col] = [Math.floor(cell / width), cell % width];
    const [down, right] = [row - (rows.length - 1) / 2, col - (width - 1) / 2];
    const way = (steps: number, back: string, on: string) =>
      steps && `${Math.abs(steps)} ${steps < 0 ? back : on}`;
    const place = [way(down, "up", "down"), way(right, "left", "right")].filter(Boolean).join(", ");
    toggle(key, place ? "" : "●", place || "The key itself", rows[row]?.[col] === "1");
    key.onclick = () => taps.stencil(row, col);
  });
}

function drawButtons({ buttons, lights }: Sketch, presses: string, taps: Taps): void {
  const lines = children(byId("wiring"), buttons?.length ?? 0, () => make("fieldset"));
  lines.forEach((line, button) => {
    const [name, times] = [String.fromCharCode("A".charCodeAt(0) + button), Number(presses[button] ?? 0)];
    setLabel(line, `Button ${name}`);
    const [head, ...chips] = keys(line, widthOf(lights) + 1, widthOf(lights) + 1);
    if (!head) return;
    head.className = times ? "plain name wanted" : "plain name";
    setText(head, times ? `${name} ×${times}` : name);
    setLabel(head, times ? `Button ${name}, ${pressWords(times)}` : `Button ${name}`);
    head.onclick = () => taps.button(button);
    chips.forEach((chip, light) => {
      toggle(chip, String(light + 1), `${name} steps light ${light + 1}`, buttons?.[button]?.includes(light));
      chip.onclick = () => taps.wire(button, light);
    });
  });
}

function pressWords(times: number): string {
  return times === 1 ? "press" : `press ${times} times`;
}

function toggle(key: HTMLElement, text: string, label: string, isOn = false): void {
  key.className = "chip";
  key.ariaPressed = String(isOn);
  setText(key, text);
  setLabel(key, label);
}

/** A group of buttons that is one stop for Tab, and in which the arrows move. */
function keys(group: HTMLElement, count: number, across: number): HTMLElement[] {
  group.style.setProperty("--columns", String(across));
  group.style.setProperty("--rows", String(Math.ceil(count / across)));
  const all = children(group, count, () => Object.assign(makeLamp(""), { tabIndex: -1 }));
  if (all[0] && !all.some((key) => key.tabIndex === 0)) all[0].tabIndex = 0;
  group.onkeydown = (event) => {
    const [down = 0, right = 0] = STEPS[event.key] ?? [];
    const next = all[all.indexOf(event.target as HTMLElement) + down * across + right];
    if (!next || !(event.key in STEPS)) return;
    event.preventDefault();
    for (const key of all) key.tabIndex = key === next ? 0 : -1;
    next.focus();
  };
  return all;
}

function children(parent: HTMLElement, count: number, another: () => HTMLElement): HTMLElement[] {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  parent.append(...range(count - parent.children.length).map(another));
  return [...parent.children] as HTMLElement[];
}

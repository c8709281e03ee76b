import { byId, make, range, setLabel } from "../dom.ts";
import { inscribe, makeLamp, shine } from "../lamp.ts";
import { type Body, CELLS, type Frame, type Light, SIDE } from "./plain.ts";

const DARK: Light = [[0, 0, 0], 0];
const STEERING = ["up", "down", "left", "right", "press"]; // the actions that follow the function keys
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** A key, a light, or both. */
export interface Part {
  button: HTMLButtonElement;
  action: number; // which is also the number of its light; -1 for an unused key
  contact: number; // -1 if the build has no such key, and reaches the action by others
}

/** The device as an object on the page. */
export class Device {
  readonly parts: Part[];
  private readonly lamps: Part[]; // by their lights' numbers
  private shown: Light[] = [];
  private last: Partial<Frame> = {};

  constructor(private readonly body: Body) {
    const kind = body.controls;
    const part = (action: number, look: string): Part => ({
      button: makeLamp(look),
      action,
      contact: kind === "cursor" ? -1 : body.actions.indexOf(action),
    });
    const cells = range(CELLS).map((cell) => part(cell, kind === "cursor" ? "lamp led" : "lamp"));
    const functions = body.function_keys.map((_, row) => part(CELLS + row, kind === "hold" ? "tag" : "lamp"));
    const beside = kind === "cursor" ? body.actions.map((_, contact) => this.keypadKey(contact)) : functions;
    this.lamps = kind === "cursor" ? cells : [...cells, ...functions];
    this.parts = [...cells, ...beside];

    const device = byId("device");
    device.className = `${kind}${body.has_buzzer ? " has-buzzer" : ""}`;
    device.style.setProperty("--columns", String(body.columns));
    byId("board").replaceChildren(...cells.map(({ button }) => button));
    byId("beside").replaceChildren(...beside.map(({ button }) => button));
    this.offerToTab(Math.floor(CELLS / 2));
  }

  /** The board is one stop for Tab, and the arrows move within it. */
  offerToTab(cell: number): void {
    for (const { button, action } of this.lamps.slice(0, CELLS)) button.tabIndex = action === cell ? 0 : -1;
  }

  draw(view: Frame, afterInput: boolean): void {
    const isNew = afterInput || view.words !== this.last.words || view.legends !== this.last.legends;
    const hasMoved = view.states !== this.last.states;
    for (const { button, action } of this.lamps) {
      const [before, light] = [this.shown[action], this.lightFor(view, action)];
      // For reduced motion, a light that pulses stays at its brightest.
      const isHeld = stillness.matches && !isNew && !hasMoved && before && light[1] <= before[1];
      if (!isHeld && String(light) !== String(before)) {
        shine(button, light);
        this.shown[action] = light;
      }
    }
    // Names do not follow a word that scrolls by, or a screen reader would never fall silent.
    if (isNew || (hasMoved && view.shows_board)) for (const part of this.parts) this.describe(part, view);
    if (view.held !== this.last.held || view.cursor !== this.last.cursor) {
      for (const { button, action, contact } of this.parts) {
        button.classList.toggle("down", view.held.includes(contact));
        button.classList.toggle("ringed", action === view.cursor);
      }
    }
    this.last = { ...view };
  }

  private lightFor(view: Frame, action: number): Light {
    const row = action - CELLS;
    const standIn = !this.body.has_light[action] && view.words.live[row];
    return (standIn ? this.body.function_keys[row]?.light : view.lights[action]) ?? DARK;
  }

  private describe({ button, action }: Part, view: Frame): void {
    const key = this.body.function_keys[action - CELLS];
    const legend = view.legends[action] || (key?.name ?? "");
    if (key) {
      const does = view.words.does[action - CELLS];
      setLabel(button, does ? `${key.name}: ${does}` : key.name);
    } else if (action >= 0 && action < CELLS) {
      const place = `Row ${Math.floor(action / SIDE) + 1}, column ${(action % SIDE) + 1}`;
      setLabel(button, [place, view.states[action], legend].filter(Boolean).join(", "));
    }
    if (this.lamps[action]?.button === button) inscribe(button, legend, /^\d+$/.test(legend) ? 0.32 : 0.22);
  }

  /** What is printed on it, and below that what it does. */
  private keypadKey(contact: number): Part {
    const [action = -1, label = ""] = [this.body.actions[contact], this.body.labels[contact]];
    const steers = STEERING[action - CELLS - this.body.function_keys.length];
    const name = this.body.function_keys[action - CELLS]?.name ?? steers ?? "";
    const use = make("small", steers && steers !== "press" ? `arrow to-${steers}` : "", name);
    const button = make("button", /^\d$/.test(label) ? "membrane" : "membrane red", use);
    if (label.toLowerCase() !== name.toLowerCase()) button.prepend(make("span", "", label));
    setLabel(button, `Key ${label}: ${name || "unused"}`);
    return { button, action, contact };
  }
}

import { byId, range, setText } from "../dom.ts";
import {
  blankButtons,
  blankGrid,
  isStencil,
  MOST_BUTTONS,
  MOST_SIDE,
  MOST_STATES,
  resized,
  type Sketch,
  widthOf,
} from "./sketch.ts";

const FIRST_STENCIL = "010/111/010";

/** The choices of size, rule and goal. */
export class RulesForm {
  private readonly form = byId<HTMLFormElement>("rules");
  private otherKind?: Sketch; // so that a look at the other kind of puzzle loses nothing

  constructor(sketch: () => Sketch, change: (sketch: Sketch) => void) {
    const limits = { rows: MOST_SIDE, cols: MOST_SIDE, lights: MOST_BUTTONS, buttons: MOST_BUTTONS };
    for (const [name, most] of Object.entries({ ...limits, states: MOST_STATES })) {
      const numbers = range(most + 1).slice(name === "states" ? 2 : 1);
      this.field(name).append(...numbers.map((number) => new Option(String(number))));
    }
    byId<HTMLDetailsElement>("settings").open = matchMedia(
      "(min-width: 620px) and (min-height: 520px)",
    ).matches;
    this.form.onchange = () => change(this.read(sketch()));
  }

  get ruleNames(): string[] {
    return [...this.field("rule").options].map(({ value }) => value).filter((name) => name !== "stencil");
  }

  show({ lights, buttons, states, rule, wrap, goal }: Sketch): void {
    const values = {
      kind: buttons ? "buttons" : "grid",
      rows: lights.length,
      cols: widthOf(lights),
      lights: widthOf(lights),
      buttons: buttons?.length ?? 1,
      states,
      rule: isStencil(rule) ? "stencil" : rule,
      goal: Array.isArray(goal) ? "target" : goal,
    };
    for (const [name, value] of Object.entries(values)) this.field(name).value = String(value);
    this.field<HTMLInputElement>("wrap").checked = wrap;
    const size = buttons ? `${buttons.length} buttons` : `${values.rows}×${values.cols}`;
    setText(byId("summary"), `Size and rules: ${size}, ${states} states`);
  }

  private read(old: Sketch): Sketch {
    const text = (name: string) => this.field(name).value;
    const number = (name: string) => Number(text(name));
    if ((text("kind") === "buttons") !== Boolean(old.buttons)) {
      const kept = Boolean(this.otherKind?.buttons) !== Boolean(old.buttons) ? this.otherKind : undefined;
      this.otherKind = old;
      return kept ?? (old.buttons ? blankGrid() : blankButtons());
    }
    const drawn = {
      rule: isStencil(old.rule) ? old.rule : FIRST_STENCIL,
      goal: Array.isArray(old.goal) ? old.goal : [],
    };
    return {
      lights: resized(old.lights, number("rows"), number(old.buttons ? "lights" : "cols")),
      buttons: old.buttons && range(number("buttons")).map((button) => old.buttons?.[button] ?? []),
      states: number("states"),
      rule: text("rule") === "stencil" ? drawn.rule : text("rule"),
      wrap: this.field<HTMLInputElement>("wrap").checked,
      goal: text("goal") === "target" ? drawn.goal : text("goal"),
      locked: old.locked,
    };
  }

  private field<Kind = HTMLSelectElement>(name: string): Kind {
    return this.form.elements.namedItem(name) as Kind;
  }
}

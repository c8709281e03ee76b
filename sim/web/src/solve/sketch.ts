// The puzzle as it has been entered, and as a link holds it. What it means is Python's business.

import { range } from "../dom.ts";

export const MOST_SIDE = 12;
export const MOST_BUTTONS = 20; // and as many lights
export const MOST_STATES = 10;
export const HOLE = "_";
const GOALS = ["off", "on", "same"];
const STENCIL_SIDE = 5;

export interface Sketch {
  lights: string[]; // rows of digits and HOLE; with `buttons`, one row
  buttons: number[][] | null; // the lights that each steps, from 0
  states: number;
  rule: string; // a name, or a stencil's rows joined by /
  wrap: boolean;
  goal: string | string[]; // one of GOALS, or rows like `lights`
  locked: [number, number][];
}

export function blankGrid(): Sketch {
  const lights = resized([], 5, 5);
  return { lights, buttons: null, states: 2, rule: "plus", wrap: false, goal: "off", locked: [] };
}

export function blankButtons(): Sketch {
  return { ...blankGrid(), lights: ["00000"], buttons: [[0, 1], [0, 2, 3], [1, 4], [2, 3, 4], [3]] };
}

export function widthOf(rows: string[]): number {
  return rows[0]?.length ?? 0;
}

export function resized(rows: string[], height: number, width: number): string[] {
  return range(height).map((row) => (rows[row] ?? "").padEnd(width, "0").slice(0, width));
}

export function withCell(rows: string[], row: number, col: number, symbol: string): string[] {
  return rows.map((text, at) => (at === row ? text.slice(0, col) + symbol + text.slice(col + 1) : text));
}

export function isStencil(rule: string): boolean {
  return /^[01/]+$/.test(rule);
}

/** With room to draw in, on every side. */
export function stencilRows(rule: string): string[] {
  const rows = rule.split("/");
  const margin = (side: number) => Math.max(Math.floor((STENCIL_SIDE - side) / 2), 0);
  const wide = rows.map((row) => "0".repeat(margin(row.length)) + row + "0".repeat(margin(row.length)));
  const blank = resized([], margin(rows.length), widthOf(wide));
  return [...blank, ...wide, ...blank];
}

/** Drops whatever no longer fits, after the size or the number of states has changed. */
export function tidied(sketch: Sketch): Sketch {
  const [height, width] = [sketch.lights.length, widthOf(sketch.lights)];
  const capped = (rows: string[]) =>
    rows.map((row) => row.replace(/\d/g, (digit) => String(Math.min(Number(digit), sketch.states - 1))));
  return {
    ...sketch,
    lights: capped(sketch.lights),
    buttons: sketch.buttons?.map((lights) => lights.filter((light) => light < width)) ?? null,
    goal: Array.isArray(sketch.goal) ? capped(resized(sketch.goal, height, width)) : sketch.goal,
    locked: sketch.locked.filter(([row, col]) => (sketch.lights[row]?.[col] ?? HOLE) !== HOLE),
  };
}

/** A link counts rows, columns and lights from 1, as the page does. */
export function toLink({
  lights,
  buttons,
  states,
  rule,
  wrap,
  goal,
  locked,
}: Sketch): Record<string, string> {
  const listed = (lists: number[][]) => lists.map((list) => list.map((n) => n + 1).join(",")).join(";");
  return {
    solve: lights.join("/"),
    ...(buttons && { buttons: listed(buttons) }),
    ...(states !== 2 && { states: String(states) }),
    ...(rule !== "plus" && { rule }),
    ...(wrap && { wrap: "1" }),
    ...(goal !== "off" && { goal: [goal].flat().join("/") }),
    ...(locked.length > 0 && { locked: listed(locked) }),
  };
}

/** Throws an Error that says what is wrong with the link. */
export function fromLink(link: URLSearchParams, rules: string[]): Sketch {
  const states = Number(link.get("states") ?? 2);
  check(range(MOST_STATES + 1).indexOf(states) >= 2, `states can be from 2 to ${MOST_STATES}`);
  const lights = rowsOf(link.get("solve") ?? "", states, "the board");
  const [height, width] = [lights.length, widthOf(lights)];

  const buttons = link.has("buttons") ? listsOf(link.get("buttons") ?? "") : null;
  if (buttons) {
    check(height === 1 && !lights[0]?.includes(HOLE), "with buttons, the lights are one row of digits");
    check(Math.max(width, buttons.length) <= MOST_BUTTONS, `up to ${MOST_BUTTONS} lights and buttons fit`);
    check(
      buttons.every(
        (list) => new Set(list).size === list.length && list.every((at) => at >= 0 && at < width),
      ),
      `a button lists lights from 1 to ${width}, each once`,
    );
  } else {
    check(Math.max(height, width) <= MOST_SIDE, `the board can be up to ${MOST_SIDE}×${MOST_SIDE}`);
  }

  const rule = link.get("rule") ?? "plus";
  const sides = [rule.split("/").length, ...new Set(rule.split("/").map((row) => row.length))];
  check(
    rules.includes(rule) || (isStencil(rule) && sides.length === 2 && sides.every((n) => n % 2 && n <= 7)),
    `the rule can be ${rules.join(", ")}, or a stencil such as 000/011/010, with odd sides of up to 7`,
  );

  const goalText = link.get("goal") ?? "off";
  const goal = GOALS.includes(goalText)
    ? goalText
    : rowsOf(goalText.replaceAll(HOLE, "0"), states, "the goal");
  if (Array.isArray(goal))
    check(goal.length === height && widthOf(goal) === width, "the goal has another size");

  const locked = link.get("locked") ? listsOf(link.get("locked") ?? "") : [];
  check(
    locked.every(([row = -1, col = -1, more]) => !buttons && lights[row]?.[col] && more === undefined),
    "each locked key is a row and a column on the board, as 1,2",
  );
  const wrap = link.get("wrap") ?? "0";
  check(["0", "1"].includes(wrap), "wrap can be 0 or 1");
  return { lights, buttons, states, rule, wrap: wrap === "1", goal, locked: locked as [number, number][] };
}

function rowsOf(text: string, states: number, name: string): string[] {
  const rows = text.split("/");
  const fits = new RegExp(`^[0-${states - 1}${HOLE}]{${widthOf(rows) || 1}}$`); // such as 01_10
  check(
    rows.every((row) => fits.test(row)),
    `${name} must be equal rows of digits from 0 to ${states - 1}, joined by /`,
  );
  return rows;
}

function listsOf(text: string): number[][] {
  check(/^[\d,;]*$/.test(text), "lists are numbers joined by commas, and parted by semicolons");
  return text.split(";").map((list) => (list ? list.split(",").map((n) => Number(n) - 1) : []));
}

function check(holds: unknown, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

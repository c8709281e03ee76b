import { byId } from "../dom.ts";
import type { Device, Part } from "./device.ts";
import type { Handheld } from "./handheld.ts";
import { CELLS } from "./plain.ts";

const NAMED_KEYS: Record<string, string> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  " ": "space",
  Enter: "space",
};

/** Turns touches, the mouse and the keyboard into fingers on the device's keys. */
export function listen(handheld: Handheld, device: () => Device, isShown: () => boolean): void {
  const element = byId("device");
  const partAt = (target: EventTarget | null) =>
    device().parts.find(({ button }) => button.contains(target as Node));
  const press = (finger: string, { contact, action }: Part) =>
    contact >= 0 ? handheld.work("touch", finger, contact) : handheld.work("do", finger, action);

  const pointers = new Set<number>();
  let isPointersClick = false;
  element.addEventListener("pointerdown", (event) => {
    const part = partAt(event.target);
    isPointersClick = Boolean(part);
    if (!part || event.button !== 0) return;
    pointers.add(event.pointerId);
    press(`pointer ${event.pointerId}`, part);
  });
  for (const ending of ["pointerup", "pointercancel"] as const) {
    addEventListener(ending, ({ pointerId }) => {
      if (pointers.delete(pointerId)) handheld.work("lift", `pointer ${pointerId}`);
    });
  }
  // Screen readers and voice control click a button without ever pointing at it.
  element.addEventListener("click", (event) => {
    const part = partAt(event.target);
    if (part && !(isPointersClick && event.detail)) {
      press("click", part);
      handheld.work("finish");
    }
    isPointersClick = false;
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault()); // a long touch is a hold

  element.addEventListener("focusin", (event) => {
    const action = partAt(event.target)?.action ?? -1;
    if (action < 0 || action >= CELLS) return;
    device().offerToTab(action);
    handheld.call("work", 0, "select", action);
  });

  const fingers = new Map<string, string>(); // by the key's place, as Shift may change its name
  addEventListener("keydown", (event) => {
    const name = NAMED_KEYS[event.key] ?? (event.key.length === 1 ? event.key.toLowerCase() : "");
    if (!name || !isShown() || event.ctrlKey || event.metaKey || event.altKey) return;
    const [target, part] = [event.target as Element, partAt(event.target)];
    const belongsToPage = !part && target.closest(name === "space" ? "a, button, textarea" : "textarea");
    if (belongsToPage || (event.key in NAMED_KEYS && target.id === "words")) return;
    if (event.key in NAMED_KEYS) event.preventDefault();
    if (event.repeat) return;
    fingers.set(event.code, name);
    if (name === "space" && part) {
      press(name, part);
    } else {
      const frame = handheld.work("key_down", name);
      const cell = frame?.cursor ?? frame?.selected ?? null;
      if (cell !== null) device().parts[cell]?.button.focus();
    }
  });
  addEventListener("keyup", (event) => {
    const finger = fingers.get(event.code);
    if (!finger) return;
    event.preventDefault(); // or Space would click as well
    fingers.delete(event.code);
    handheld.work("lift", finger);
  });
  addEventListener("blur", () => handheld.work("lift_all"));
}

import { byId, make } from "./dom.ts";

interface Offer {
  label: string;
  act: () => void;
}

export const RELOAD: Offer = { label: "Reload", act: () => location.reload() };

const BRIEF_MS = 5000;
let fading = 0;

/** A message that stays until it is dismissed, or another replaces it. */
export function tell(text: string, offer?: Offer, ...more: Node[]): void {
  show(make("p", "", text), ...more, ...buttonFor(offer), ...buttonFor({ label: "OK", act() {} }));
}

export function mention(text: string, offer?: Offer): void {
  if (!fading && byId("messages").hasChildNodes()) return; // what stays matters more
  show(make("p", "", text), ...buttonFor(offer));
  fading = window.setTimeout(show, BRIEF_MS);
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    show();
    mention(`Copied ${what}.`);
  } catch {
    // There is no clipboard without HTTPS, and a browser may refuse it.
    const field = Object.assign(make("textarea"), { value: text, readOnly: true, ariaLabel: what });
    tell(`Copy ${what} from here:`, undefined, field);
    field.select();
  }
}

function buttonFor(offer?: Offer): HTMLElement[] {
  if (!offer) return [];
  const button = make("button", "plain", offer.label);
  button.onclick = () => {
    show();
    offer.act();
  };
  return [button];
}

function show(...parts: Node[]): void {
  clearTimeout(fading);
  fading = 0;
  byId("messages").replaceChildren(...(parts.length ? [make("div", "message", ...parts)] : []));
}

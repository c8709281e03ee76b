import { byId, make, setText } from "../dom.ts";
import type { Body, Frame } from "./plain.ts";

/** The words beside the device. */
export class Panel {
  private readonly uses: HTMLElement[];
  private shown: Partial<Frame> = {};

  constructor(body: Body) {
    this.uses = body.function_keys.map(() => make("span"));
    const rows = body.function_keys.map(({ name, letter, light }, row) => {
      const item = make("li", "", make("kbd", "", letter.toUpperCase()), make("b", "", name));
      item.append(this.uses[row] as HTMLElement);
      item.style.setProperty("--hue", light[0].join(" "));
      return item;
    });
    byId("uses").replaceChildren(...rows);
    setText(byId("keyboard-help"), `${body.keyboard_help} Keys stay down for as long as you hold them.`);
  }

  draw({ words, daily }: Frame): void {
    if (words === this.shown.words && daily === this.shown.daily) return;
    this.shown = { words, daily };
    setText(byId("title"), daily ? words.title.replace("Your puzzle", `Daily ${daily.date}`) : words.title);
    setText(byId("text"), words.text);
    setText(byId("notice"), words.notice && `Warning: ${words.notice}`);
    this.drawFigures(words.figures);
    this.uses.forEach((use, row) => {
      setText(use, words.does[row] ?? "");
      use.parentElement?.classList.toggle("live", words.live[row]);
    });
  }

  /** A card that stays the same is kept, so that only what has changed is announced. */
  private drawFigures(figures: [string, string][]): void {
    const cards = byId("figures");
    while (cards.children.length > figures.length) cards.lastElementChild?.remove();
    figures.forEach(([name, value], index) => {
      const [card, old] = [make("p", "", make("small", "", name), " ", value), cards.children[index]];
      if (!old) cards.append(card);
      else if (old.textContent !== card.textContent) old.replaceWith(card);
    });
  }
}

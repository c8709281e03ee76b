import { PHONE } from "./browser.ts";
import { AFTER_CORNER, expect, FIRST_LEVEL, THREE_PRESSES, test } from "./visitor.ts";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first visit explains the game once, and a level is won by touch", async ({
    visitor,
    page,
    site,
  }) => {
    await page.goto(site.url);
    await expect(page.getByRole("dialog")).toContainText("Turn every light off");
    await visitor.choose("Start playing");
    await visitor.sees(FIRST_LEVEL);
    await visitor.press([3, 3]);
    await expect(visitor.heading).toContainText("solved");
    await visitor.reload();
    await expect(visitor.heading).toContainText("Level 2");
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("a long touch is a hold, and neither zooms nor selects", async ({ visitor, page, context }) => {
    await visitor.visit();
    const menu = visitor.button(/^MENU/);
    const { x = 0, y = 0 } = (await menu.boundingBox()) ?? {};
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await expect(visitor.heading).toContainText("Score");
    await expect(menu).not.toHaveCSS("transform", "none");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(visitor.heading).toContainText("Campaign");
    await screen.send("Input.synthesizeTapGesture", {
      x: 50,
      y: 170,
      tapCount: 2,
      gestureSourceType: "touch",
    });
    await expect(visitor.heading).toContainText("Moves 2");
    expect(await page.evaluate(() => [visualViewport?.scale, String(getSelection())])).toEqual([1, ""]);
  });

  test("every build plays, and fits the screen either way up", async ({ visitor, page }) => {
    await visitor.visit();
    const builds = await page
      .locator("#builds input")
      .evaluateAll((all) => all.map((one) => one.getAttribute("value")));
    expect(builds).toEqual(expect.arrayContaining(["neokey", "matrix25", "rp2040-matrix"]));
    for (const build of builds) {
      await visitor.choose("Options");
      await visitor.use(page.locator(`[value="${build}"]`));
      await visitor.choose("Close");
      await visitor.press([1, 1]);
      await visitor.sees(AFTER_CORNER);
      await visitor.choose(/^UNDO/);
      await visitor.sees(FIRST_LEVEL);
      for (const [width, height] of [
        [320, 568],
        [568, 320],
        [640, 360],
        [1280, 720],
        [360, 640],
      ] as const) {
        await page.setViewportSize({ width, height });
        const overflows = await page
          .locator("html, #words")
          .evaluateAll((all) =>
            all.map((one) => one.scrollWidth - one.clientWidth + one.scrollHeight - one.clientHeight),
          );
        expect(overflows, `${build} at ${width}×${height}`).toEqual([0, 0]);
        await expect(page.locator("#device")).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test("on the smallest screens a dialog's way out is in sight", async ({ visitor, page }) => {
    await visitor.visit();
    await page.setViewportSize({ width: 568, height: 320 });
    for (const [dialog, way] of Object.entries({ Help: "Start playing", Share: "Close", Options: "Close" })) {
      await visitor.choose(dialog);
      for (const part of [page.getByRole("dialog").locator("h2"), visitor.button(way)]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await visitor.choose(way);
    }
  });

  test("the keypad steers the cursor", async ({ visitor, page }) => {
    await visitor.visit();
    await visitor.choose("Options");
    await visitor.use(page.getByLabel("rp2040-matrix").first());
    await visitor.choose("Close");
    for (const key of ["2: up", "2: up", "4: left", "4: left", "5: press"])
      await visitor.choose(`Key ${key}`);
    await visitor.sees(AFTER_CORNER);
  });

  test("a key sounds, and only after the first touch", async ({ visitor, page }) => {
    await page.addInitScript(() => {
      const { setValueAtTime } = AudioParam.prototype;
      AudioParam.prototype.setValueAtTime = function (value, time) {
        document.body.dataset.hertz = String(value);
        return setValueAtTime.call(this, value, time);
      };
    });
    await visitor.visit();
    await expect(page.locator("body")).not.toHaveAttribute("data-hertz");
    await visitor.press([1, 1]);
    await expect(page.locator("body")).toHaveAttribute("data-hertz", /^\d{3,4}$/);
  });
});

test("a click lights keys on the screen, as their names say", async ({ visitor }) => {
  await visitor.visit();
  await expect(visitor.key(1, 2)).toHaveAccessibleName("Row 1, column 2, dark");
  await expect(visitor.key(1, 2).locator("i")).toHaveCSS("opacity", "0");
  await visitor.press([1, 1]);
  await expect(visitor.key(1, 2)).toHaveAccessibleName("Row 1, column 2, lit");
  await expect(visitor.key(1, 2).locator("i")).toHaveCSS("opacity", /^(1|0\.9)/);
  await expect(visitor.key(1, 2).locator("i")).toHaveCSS("background-color", /^rgb\(255, 1\d\d, \d\d?\)/);
  await expect(visitor.button(/^UNDO/)).toHaveAccessibleName("UNDO: Take back a move");
});

test("a pulsing light only fades, as a new colour would have to be painted", async ({ visitor, page }) => {
  await page.clock.install();
  await visitor.visit();
  await visitor.choose(/^HINT/);
  await page.clock.runFor(2000);
  const light = visitor.key(3, 3).locator("i");
  const [colors, levels] = [new Set<string>(), new Set<string>()];
  for (let frame = 0; frame < 10; frame++) {
    await page.clock.runFor(110);
    colors.add(await light.evaluate(({ style }) => style.color));
    levels.add(await light.evaluate(({ style }) => style.opacity));
  }
  expect(colors.size).toBe(1);
  expect(levels.size).toBeGreaterThan(1);
});

test("the window's keys work, and the focus follows them", async ({ visitor, page }) => {
  await visitor.visit(`#puzzle=${THREE_PRESSES}`);
  for (const key of ["h", "h"]) await page.keyboard.press(key);
  await visitor.sees("00000/00000/00000/00110/00001", "marked");
  for (const key of ["ArrowDown", "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(visitor.key(4, 4)).toBeFocused();
  await expect(visitor.key(4, 4)).toHaveCSS("outline-style", "solid");
  await visitor.sees("00000/00000/00000/00001/00011");
  await page.keyboard.down("m");
  await expect(visitor.heading).toContainText("Score");
  await page.keyboard.up("m");
  await expect(visitor.heading).not.toContainText("Score");
  for (const key of ["5", "5"]) await page.keyboard.press(key);
  await expect(visitor.heading).toContainText("solved");
  await expect(visitor.heading).toContainText("Moves 3");
});

test("a screen reader's click is one press", async ({ visitor }) => {
  await visitor.visit();
  await visitor.key(1, 1).evaluate((key: HTMLElement) => key.click());
  await visitor.sees(AFTER_CORNER);
});

test("every row of the menu opens its mode", async ({ visitor }) => {
  await visitor.visit();
  for (const [row, mode] of ["Levels", "Random", "Tutor", "Solver", "Variants"].entries()) {
    await visitor.choose(/^MENU/);
    await expect(visitor.key(row + 1, 1)).toHaveAccessibleName(new RegExp(`${mode}$`));
    await visitor.press([row + 1, 1]);
    await expect(visitor.heading).toContainText(row ? mode : "Campaign: choose");
    await visitor.reload();
  }
});

test("rush runs on the clock, and the keys' names follow it but not a menu's scrolling", async ({
  visitor,
  page,
}) => {
  await page.clock.install();
  await visitor.visit();
  const namesOver = async (seconds: number) => {
    const seen = new Set<string>();
    for (let step = 0; step < 2 * seconds; step++) {
      await page.clock.runFor(500);
      seen.add(await visitor.read());
    }
    return seen.size;
  };
  await visitor.choose(/^MENU/);
  expect(await namesOver(5)).toBe(1);
  await visitor.press([5, 1]);
  await visitor.choose(/^Row .*, Rush$/);
  await visitor.press([1, 1]); // skips the sample
  await expect(page.locator("#title")).toHaveText("Rush");
  expect(await namesOver(5)).toBeGreaterThan(1);
});

test("a hidden tab sets no timer, and its clock stands still", async ({ visitor, page }) => {
  await page.clock.install();
  await visitor.visit();
  await visitor.press([1, 1]);
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const timersOver = async (ms: number) => {
    await page.evaluate(() => {
      const { setTimeout } = window;
      document.body.dataset.timers = "";
      window.setTimeout = ((...details: Parameters<typeof setTimeout>) => {
        document.body.dataset.timers += ".";
        return setTimeout(...details);
      }) as typeof setTimeout;
    });
    await page.clock.runFor(ms);
    return (await page.locator("body").getAttribute("data-timers"))?.length;
  };
  await setHidden(true);
  expect(await timersOver(600_000)).toBe(0);
  await setHidden(false);
  expect(await timersOver(1000)).toBeGreaterThan(0);
  await visitor.sees(AFTER_CORNER); // after ten minutes of its own time it would be asleep
});

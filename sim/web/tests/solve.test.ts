import type { Page } from "@playwright/test";
import { PHONE } from "./browser.ts";
import { expect, THREE_PRESSES, test } from "./visitor.ts";

const answer = (page: Page) => page.getByRole("region", { name: "Answer" });
const select = (page: Page, name: string, value: string) =>
  page.locator(`[name=${name}]`).selectOption(value);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board is tapped in, stepped through and played out", async ({ visitor, page }) => {
    await visitor.visit("#solve");
    await visitor.press([3, 3], [3, 4], [4, 2], [5, 3], [5, 5]);
    await expect(answer(page)).toContainText("3 presses, the shortest of 4 solutions");
    await visitor.sees("00000/00000/00000/00110/00001", "press");
    for (const caption of ["2 of 4: 11", "3 of 4: 13", "4 of 4: 17"]) {
      await visitor.choose("Next solution");
      await expect(answer(page)).toContainText(caption);
    }
    await expect(visitor.button("Next solution")).toBeDisabled();
    for (const caption of ["3 of 4", "2 of 4", "1 of 4"]) {
      await visitor.choose("Previous solution");
      await expect(answer(page)).toContainText(caption);
    }
    await visitor.choose("Play it out");
    await expect(answer(page)).toContainText("3 presses to go");
    await visitor.press([1, 1]);
    await expect(answer(page)).toContainText("4 presses to go");
    await visitor.press([1, 1], [4, 3], [4, 4]);
    await visitor.sees("00000/00000/00000/00001/00011");
    await visitor.choose("Next press");
    await expect(answer(page)).toContainText("Solved");
    await visitor.choose("Back to editing");
    await visitor.sees(THREE_PRESSES);
  });

  test("someone with four states is told what the numbers mean", async ({ visitor, page }) => {
    await visitor.visit("#solve=000/000/000&states=4");
    await expect(answer(page)).toContainText("Number your game's states from 0");
    await visitor.press([1, 1]);
    await expect(answer(page)).toContainText("as many times as its blue number says");
    await visitor.visit("#solve=1200/0310/2020/0001&states=4");
    await expect(page.locator("#reason")).toHaveText(/^No single miscopied light/);
  });

  test("on its side, the rules and the answer are both in sight", async ({ visitor, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await visitor.visit(`#solve=${THREE_PRESSES}`);
    for (const part of [page.getByText("Size and rules:"), visitor.button("Play it out")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });

  test("the largest board fits, and its example can be solved", async ({ visitor, page }) => {
    await visitor.visit("#solve");
    await visitor.use(page.getByText("Size and rules:"));
    for (const name of ["rows", "cols"]) await select(page, name, "12");
    await select(page, "states", "10");
    await visitor.choose("Example");
    await expect(answer(page)).toContainText(/\d{3} presses/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await visitor.choose("Clear");
    await expect(answer(page)).toContainText("Tap in your puzzle");
    await visitor.choose("Undo");
    await expect(answer(page)).toContainText(/\d{3} presses/);
  });
});

test("an unsolvable board shows its proof, and a slip that cures it", async ({ visitor, page }) => {
  await visitor.visit("#solve=10000/00000/00000/00000/00000");
  await expect(answer(page)).toContainText("an even number of the 12 proof cells");
  expect(["10101/10101/00000/10101/10101", "11011/00000/11011/00000/11011"]).toContain(
    await visitor.read("in the proof"),
  );
  await visitor.sees("10001/00000/00000/00000/10001", "likely slip");
  await visitor.press([5, 5]);
  await expect(answer(page)).toContainText("the shortest of 4 solutions");
});

test("a stencil, a ring, holes, locks and a goal all count, and the link holds them", async ({
  visitor,
  page,
  site,
}) => {
  await visitor.visit("#solve");
  for (const [name, value] of Object.entries({ rows: "1", cols: "4", states: "3", rule: "stencil" })) {
    await select(page, name, value);
  }
  for (const name of ["1 up", "1 down", "1 left"]) await visitor.choose(name);
  await page.getByLabel("The edges join").check();
  await page.getByLabel("Holes").check();
  await visitor.press([1, 2]);
  await page.getByLabel("Locks").check();
  await visitor.press([1, 3]);
  await select(page, "goal", "target");
  await visitor.press([1, 4]);
  await page.getByRole("radio", { name: "Lights", exact: true }).check();
  // Key 4 steps lights 4 and 1, round the ring. Key 1 steps only light 1, which then needs two more.
  await visitor.choose("Copy link");
  const link = await visitor.copied();
  const stencil = "00000/00000/00110/00000/00000";
  expect(link).toBe(`${site.url}#solve=0_00&states=3&rule=${stencil}&wrap=1&goal=0001&locked=1,3`);
  for (const each of [visitor, await visitor.inAnotherTab(link.slice(site.url.length))]) {
    await expect(answer(each.page)).toContainText("3 presses, and the solution is unique");
    await expect(each.key(1, 1)).toHaveAccessibleName("Row 1, column 1, state 0, press 2 times");
    await expect(each.key(1, 3)).toHaveAccessibleName("Row 1, column 3, state 0, locked");
  }
  await visitor.choose("Play it out");
  await expect(answer(page)).toContainText("3 presses to go");
  await visitor.press([1, 3], [1, 2], [1, 4]);
  await expect(answer(page)).toContainText("2 presses to go");
});

test("buttons and the lights that they step", async ({ visitor, page }) => {
  await visitor.visit("#solve");
  await page.getByLabel("Buttons and lights").check();
  await select(page, "lights", "3");
  await select(page, "buttons", "2"); // A steps 1 and 2; B steps 1 and 3
  for (const light of [2, 3]) await visitor.choose(new RegExp(`^Light ${light}, dark`));
  await expect(answer(page)).toContainText("2 presses, and the solution is unique");
  await visitor.choose("B steps light 1");
  await expect(answer(page)).toContainText("No solution");
  await visitor.choose(/^Light 1, dark.*likely slip/);
  await expect(answer(page)).toContainText("2 presses");
  expect(page.url()).toContain("#solve=111&buttons=1,2;3");
  await visitor.reload();
  await visitor.choose("Button B, press");
  await expect(answer(page)).toContainText("1 press to go");
  await expect(visitor.button("Light 3, dark")).toBeVisible();
});

test("a search that never ends holds up neither the page nor the next puzzle", async ({
  visitor,
  page,
  site,
}) => {
  const endless = "\\n        while sketch['states'] == 7: pass";
  site.edit = (file, data) =>
    file.includes("assets/solve")
      ? String(data).replace(/(def _answer_to\(.*?Answer:)/, `$1${endless}`)
      : data;
  await visitor.visit(`#solve=${THREE_PRESSES}`);
  await select(page, "states", "7");
  await expect(answer(page)).toContainText("Searching");
  await select(page, "states", "2");
  await expect(answer(page)).toContainText("3 presses");
});

test("with too many solutions to compare, it says so", async ({ visitor, page }) => {
  await visitor.visit(`#solve=${Array(12).fill("1".repeat(12)).join("/")}&rule=row-column&wrap=1`);
  await expect(answer(page)).toContainText("the solution is unique"); // on even sides, so it is
  await select(page, "rows", "11");
  await select(page, "cols", "11");
  await expect(answer(page)).toContainText("may not be the shortest: 1,048,576 solutions");
});

test("a bad link says why", async ({ visitor, page }) => {
  const reasons = {
    "solve=12": "digits from 0 to 1",
    "solve=1&states=11": "from 2 to 10",
    [`solve=${"1".repeat(13)}`]: "up to 12×12",
    "solve=1&rule=<b>": "the rule can be plus",
    "solve=11&goal=1": "another size",
    "solve=11&locked=2,1": "on the board",
    "solve=11&buttons=1;3": "from 1 to 2",
  };
  for (const [link, reason] of Object.entries(reasons)) {
    await visitor.visit(`#${link}`);
    await expect(visitor.message).toContainText(reason);
  }
  await visitor.visit("#solve=__");
  await expect(answer(page)).toContainText("Every cell of the board is a hole");
});

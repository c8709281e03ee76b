import { AFTER_CORNER, expect, THREE_PRESSES, test, type Visitor } from "./visitor.ts";

const CORNER = "11000/10000/00000/00000/00000"; // cleared at (1,1)

async function backToTheCampaign(visitor: Visitor): Promise<void> {
  await visitor.choose(/^MENU/);
  await visitor.press([1, 1], [1, 1]);
}

async function followHints(visitor: Visitor): Promise<void> {
  for (const _ of [1, 2]) await visitor.choose(/^HINT/);
  for (const [row, marks] of (await visitor.read("marked")).split("/").entries()) {
    for (const { index } of marks.matchAll(/1/g)) await visitor.press([row + 1, index + 1]);
  }
}

test("a linked puzzle keeps its moves over a reload, and displaces no level", async ({
  visitor,
  page,
  site,
}) => {
  await visitor.visit();
  await visitor.press([1, 1]);
  await visitor.visit(`#puzzle=${THREE_PRESSES}`);
  await visitor.sees(THREE_PRESSES);
  await visitor.press([4, 3], [4, 4]);
  await visitor.reload();
  await visitor.sees("00000/00000/00000/00001/00011");
  await backToTheCampaign(visitor);
  await visitor.sees(AFTER_CORNER);
  expect(page.url()).toBe(site.url);
});

test("a variant's link opens it, and Share makes the same link", async ({ visitor, site }) => {
  const link = "#puzzle=110/100/000&variant=3x3";
  await visitor.visit(link);
  await visitor.sees("00000/01100/01000/00000/00000");
  await visitor.press([4, 4]);
  await visitor.choose("Share");
  await visitor.choose("Copy a link to this puzzle");
  expect(await visitor.copied()).toBe(site.url + link);
});

test("a teacher makes a pack's link, and a pupil plays it in order", async ({ visitor, page, site }) => {
  await visitor.visit(`#puzzle=${THREE_PRESSES}`);
  await visitor.choose("Share");
  await page.getByLabel("Up to 50 boards").fill(`${CORNER}\n\n10000/00000/00000/00000/00000\n`);
  await visitor.choose("Copy the pack's link");
  await expect(page.getByRole("dialog")).toContainText("board 2 cannot be solved");
  await page.getByLabel("Up to 50 boards").fill(CORNER);
  await visitor.choose("Add this puzzle");
  await visitor.choose("Copy the pack's link");
  const link = `#pack=${CORNER},${THREE_PRESSES}`;
  expect(await visitor.copied()).toBe(site.url + link);

  await backToTheCampaign(visitor);
  await visitor.press([1, 1]);
  await visitor.visit(link);
  await visitor.sees(CORNER);
  await visitor.press([1, 1]);
  await expect(visitor.heading).toContainText("solved");
  await visitor.reload();
  await visitor.sees(THREE_PRESSES);
  await visitor.press([5, 5]);
  await visitor.reload();
  await visitor.choose(/^MENU/);
  await visitor.press([1, 1]);
  await visitor.choose(/^HINT/); // from the last pack to the first
  await visitor.press([1, 1]);
  await visitor.sees(AFTER_CORNER);
});

test.describe("far to the east", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the day's puzzle follows the local date, and has a result to copy", async ({
    visitor,
    page,
    site,
  }) => {
    await page.clock.install({ time: new Date("2027-03-14T20:00Z") }); // Monday morning there
    await visitor.visit();
    await visitor.press([1, 1]);
    await visitor.choose("Daily puzzle");
    await expect(visitor.heading).toContainText("Daily 2027-03-15");
    await expect(visitor.message).toContainText("press MENU, then Levels");
    await followHints(visitor);
    await visitor.choose("Copy result");
    expect(await visitor.copied()).toBe(
      `Lights Out 2027-03-15 ★☆☆ 5 moves, par 5, with hints\n${site.url}#daily=2027-03-15`,
    );
    await visitor.reload();
    await expect(visitor.button("Copy result")).toBeVisible();
    await backToTheCampaign(visitor);
    await visitor.sees(AFTER_CORNER);
  });
});

test("a bad link says why, stays text, and leaves the game alone", async ({ visitor, page }) => {
  await visitor.visit();
  await visitor.press([1, 1]);
  const reasons = {
    "puzzle=": "5 rows of 5 digits",
    "puzzle=10000/00000/00000/00000/00000": "cannot be solved",
    "puzzle=é0000/00000/00000/00000/00000": "cannot hold “é”",
    [`puzzle=${CORNER}&variant=<img src=x>"'\\`]: `not “<img src=x>"'\\”`,
    "puzzle=%ff%00😀": "5 rows of 5 digits",
    [`pack=${CORNER},1`]: "board 2",
    [`pack=${`${CORNER},`.repeat(51)}`]: "50",
    "daily=2027-02-29": "no such day",
    [`puzzle=${"1".repeat(9000)}`]: "characters long",
    "puzle=1": "only “puzle”",
  };
  for (const [link, reason] of Object.entries(reasons)) {
    await visitor.visit(`#${link}`);
    await expect(visitor.message).toContainText(reason);
    await expect(page.locator("img")).toHaveCount(0);
    await visitor.choose("OK");
  }
  await visitor.sees(AFTER_CORNER);
});

test("without a clipboard the link is shown, to copy by hand", async ({ visitor, page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await visitor.visit(`#puzzle=${CORNER}`);
  await visitor.choose("Share");
  await visitor.choose("Copy a link to this puzzle");
  await expect(visitor.message.getByRole("textbox")).toHaveValue(`${site.url}#puzzle=${CORNER}`);
});

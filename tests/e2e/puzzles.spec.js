import { readFileSync } from "node:fs";
import { FAR, expect, test } from "./support/app.js";

const PINNED = readFileSync("tests/fixtures/pinned-puzzles.txt", "utf8").split("\n");

test("a puzzle is missed, retried and solved by keyboard, and the saved game is untouched", async ({ app, page }) => {
  await app.open(`/arena?map=${FAR}&moves=a2`);
  const saved = await app.stored("arena");
  await app.open("/puzzles");
  await app.play("h9");
  await app.expectHook("puzzle", "missed");
  await expect(page.locator(".puzzle-line")).toBeVisible();
  await expect(app.button("hint")).toHaveCount(1);
  await expect(app.button("retry")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.expectHook("puzzle", "open");
  await app.idle();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await app.expectHook("puzzle", "solved");
  await expect(page.locator("#announcer")).toContainText("Solved!");
  await app.play("next-puzzle");
  await expect(page).toHaveURL(`${app.origin}/puzzles?n=2`);
  expect(await app.stored("arena")).toBe(saved);
});

test("a decision in Pig is answered with both chances, and rolls no die", async ({ app, page }) => {
  await app.open("/puzzles?scores=10-70&round=22");
  await app.expectHook("start", "scores=10-70&round=22");
  await app.expectBoth("global", [10, 70]);
  await app.play("hold");
  await app.expectHook("puzzle", "missed");
  await expect(page.locator(".odds b")).toHaveText([/^(14.9|15.0)%$/, "13.8%"]);
  await expect(app.button("retry")).toBeFocused();
  await app.play("retry", "roll");
  await app.expectHook("puzzle", "solved");
  await expect(app.field(1, "round")).toHaveText("22");
  await expect(app.button("next-puzzle")).toBeFocused();
});

/** Plays the move that the hints give. */
async function playHinted(app) {
  const line = app.page.locator(".puzzle-line");
  await app.play("hint", "hint");
  await expect(line).toContainText("Move to");
  await app.play((await line.textContent()).match(/[a-j]\d+/)[0]);
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a first step is solved by tapping wherever the hand points", async ({ app, page }) => {
    await app.open("/puzzles?book=first");
    const { x, y, width, height } = await page.locator(".goal-cell").boundingBox();
    for (const hand of [".goal-cell[data-again] .hand", ".pointing-hand"]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(page.locator(hand)).toBeVisible();
      await app.idle();
    }
    await app.expectHook("puzzle", "solved");
  });
});

test.describe("in Paris", () => {
  test.use({ timezoneId: "Europe/Paris" });

  test("today's puzzle outlives a reload past midnight, counts, and is shared with no spoiler", async ({
    app,
    page,
  }) => {
    // That day has 23 hours.
    await page.clock.setFixedTime(new Date("2027-03-28T23:58:00+02:00"));
    await app.open("/puzzles?day=today");
    await page.clock.setFixedTime(new Date("2027-03-29T00:01:00+02:00"));
    await app.reload();
    await app.expectHook("start", PINNED[2].replace("rules=classic&", ""));
    while ((await app.main.getAttribute("data-puzzle")) === "open") await playHinted(app);
    await expect(page.locator(".puzzle-line")).toHaveText("1 day in a row");

    await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
    await app.play("share", "share-result");
    expect(await page.evaluate(() => window.shared)).toEqual({
      text: expect.stringMatching(/^Face à Face · Puzzle of .*28.*2027: solved. Your turn!$/),
      url: `${app.origin}/puzzles/?day=2027-03-28`,
    });
    await app.play("close", "next-puzzle");
    await app.click(page.getByRole("link", { name: /^Today’s puzzle/ }));
    await expect(page).toHaveURL(`${app.origin}/puzzles?day=2027-03-29`);
  });
});

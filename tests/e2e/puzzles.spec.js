import { readFileSync } from "node:fs";
import { FAR, expect, test } from "./support/app.js";

const PINNED = readFileSync("tests/fixtures/pinned-puzzles.txt", "utf8").split("\n");

test("a puzzle is missed, retried and solved by keyboard, and the saved game is untouched", async ({ app, page }) => {
  await app.open(`/arena?map=${FAR}&moves=a2`);
  const saved = await app.stored("arena");
  await app.open("/puzzles");
  await app.play("h9");
  await app.expectHook("puzzle", "missed");
  await expect(app.detail).toContainText("You lose this fight");
  await expect(page.locator(".piece.fighter").first()).toBeVisible();
  await expect(app.log.locator("p")).toHaveCount(2);
  await expect(app.button("retry")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.expectHook("puzzle", "open");
  await app.idle();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await app.expectHook("puzzle", "solved");
  await expect(page.locator("#announcer")).toContainText("Solved!");
  await app.play("next-puzzle");
  await expect(page).toHaveURL(`${app.origin}/puzzles?n=2`);
  await app.open("/puzzles");
  await expect(page.locator(".countdown")).toContainText("Puzzle 2");
  expect(await app.stored("arena")).toBe(saved);
});

test("hints give the idea, then the move, and the shared line gives nothing away", async ({ app, page }) => {
  await app.open("/puzzles?day=2026-12-25");
  await app.play("hint");
  await expect(page.locator(".coach")).toHaveText(/\w\.$/);
  while ((await app.main.getAttribute("data-puzzle")) === "open") {
    await app.play("hint", "hint");
    await expect(page.locator(".coach")).toContainText("Move to");
    await app.play((await page.locator(".coach").textContent()).match(/[a-j]\d+/)[0]);
  }
  await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  await app.play("share", "share-result");
  expect(await page.evaluate(() => window.shared)).toEqual({
    text: "Face à Face · Puzzle of 25 December 2026: solved. Your turn!",
    url: `${app.origin}/puzzles?day=2026-12-25`,
  });
});

test.describe("in Paris", () => {
  test.use({ timezoneId: "Europe/Paris" });

  test("today's puzzle changes at midnight, also after a day of 23 hours", async ({ app, page }) => {
    await page.clock.install({ time: new Date("2027-03-27T23:58:00+01:00") });
    await app.open("/puzzles?day=today");
    await page.clock.fastForward("03:00");
    await app.expectHook("start", PINNED[2].replace("rules=classic&", ""));
    await page.clock.pauseAt(new Date("2027-03-28T23:59:50+02:00"));
    await expect(page.locator(".countdown")).toContainText("28 March 2027");
    await page.clock.runFor(11_000);
    await expect(page.locator(".countdown")).toContainText("29 March 2027");
  });
});

test("Home says whether today's puzzle is solved", async ({ app, page }) => {
  // A Monday, so that one move does it.
  await page.clock.setFixedTime(new Date("2027-03-29T12:00:00Z"));
  const daily = page.getByRole("link", { name: /Today’s puzzle/ });
  await app.open("/");
  await expect(daily).toContainText("not solved yet");
  await daily.click();
  await app.play("hint", "hint");
  await expect(page.locator(".coach")).toContainText("Move to");
  await app.play((await page.locator(".coach").textContent()).match(/[a-j]\d+/)[0]);
  await app.open("/");
  await expect(daily).toHaveText("Today’s puzzlesolved");
});

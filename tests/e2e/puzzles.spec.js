import { readFileSync } from "node:fs";
import { FAR, expect, test } from "./support/app.js";

const PINNED = readFileSync("tests/fixtures/pinned-puzzles.txt", "utf8").split("\n");

test("a puzzle is missed, retried and solved by keyboard, and the saved game is untouched", async ({ app, page }) => {
  await app.open(`/arena?map=${FAR}&moves=a2`);
  const saved = await app.stored("arena");
  await app.open("/puzzles");
  await app.play("h9");
  await app.expectHook("puzzle", "missed");
  await expect(app.detail).toContainText("Computer can force a winning fight in 1 move.");
  await expect(page.locator(".piece.fighter").first()).toBeVisible();
  await expect(page.locator(".refutation .consequence").first()).toBeVisible();
  await expect(app.button("retry")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.expectHook("puzzle", "open");
  await app.idle();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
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
  await expect(page.locator(".coach")).toContainText("costs the first try");
  while ((await app.main.getAttribute("data-puzzle")) === "open") {
    await playHinted(app);
  }
  await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  await app.play("share", "share-result");
  expect(await page.evaluate(() => window.shared)).toEqual({
    text: "Face à Face · Puzzle of 25 December 2026: solved. Your turn!",
    url: `${app.origin}/puzzles/?day=2026-12-25`,
  });
});

/** Plays the move that the hints give. */
async function playHinted(app) {
  const coach = app.page.locator(".coach");
  await app.play("hint", "hint");
  await expect(coach).toContainText("Move to");
  await app.play((await coach.textContent()).match(/[a-j]\d+/)[0]);
}

test("a wrong move is answered by an arrow and a reason, and a reload keeps the right ones", async ({ app, page }) => {
  await app.open("/puzzles?n=14");
  await app.play("i7");
  await expect(app.detail).toContainText("Computer can force a winning fight");
  await expect(page.locator(".refutation path").first()).toBeVisible();
  await expect(page.locator(".coach")).toBeVisible();

  await app.open("/puzzles?n=36");
  await playHinted(app);
  const fighter = await page.locator("[data-occupant='1']").getAttribute("data-cell");
  await app.reload();
  await expect(app.log.locator("p")).toHaveCount(2);
  await expect(app.cell(fighter)).toHaveAttribute("data-occupant", "1");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a first step is solved by tapping wherever the hand points", async ({ app, page }) => {
    await app.open("/puzzles?book=first");
    const { x, y, width, height } = await page.locator(".goal-cell").boundingBox();
    for (const hand of [".goal-cell[data-again] .hand", "[data-after=solved] .hand"]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(page.locator(hand)).toBeVisible();
      await app.idle();
    }
    await app.expectHook("puzzle", "solved");
  });
});

test.describe("in Paris", () => {
  test.use({ timezoneId: "Europe/Paris" });

  test("midnight leaves the board alone, and the day still counts", async ({ app, page }) => {
    // A Monday, so that one move does it.
    await page.clock.install({ time: new Date("2027-03-29T23:58:00+02:00") });
    await app.open("/puzzles?day=today");
    await page.clock.fastForward("03:00");
    await playHinted(app);
    await expect(page.locator(".countdown")).toContainText("29 March 2027");
    await expect(page.locator(".coach")).toHaveText("1 day in a row");
  });

  test("today's puzzle follows the calendar, also after a day of 23 hours", async ({ app, page }) => {
    await page.clock.setFixedTime(new Date("2027-03-28T23:59:50+02:00"));
    await app.open("/puzzles?day=today");
    await app.expectHook("start", PINNED[2].replace("rules=classic&", ""));
    await page.clock.setFixedTime(new Date("2027-03-29T00:00:10+02:00"));
    await app.reload();
    await expect(page.locator(".countdown")).toContainText("29 March 2027");
  });
});

test("a tap on the face changes the solver, and Home shows who has solved today's", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-29T12:00:00Z"));
  const daily = page.getByRole("link", { name: /Today’s puzzle/ });
  await app.open("/");
  await expect(daily).toContainText("not solved yet");
  await daily.click();
  await app.play("who");
  await page.locator("[data-person='Player 2']").click();
  await app.expectHook("solver", "Player 2");
  await app.idle();
  await playHinted(app);
  await app.open("/");
  await expect(daily).toContainText("solved by Player 2");
  await expect(daily.locator(".portrait")).toHaveCount(1);
});

test("a newcomer is shown the way to First steps, until they have solved a puzzle", async ({ app }) => {
  await app.open("/puzzles");
  await app.play("first-steps", "f5");
  await app.expectHook("puzzle", "solved");
  await app.open("/puzzles");
  await expect(app.button("first-steps")).toHaveCount(0);
});

test("a stranding is named, and a miss that starts the fight brings no second Hint", async ({ app }) => {
  await app.open("/puzzles?book=tide&n=9");
  await app.play("h4");
  await expect(app.detail).toHaveText("A sure win: Computer can’t escape the water.");
  await app.open("/puzzles?book=tide&n=12");
  await app.play("c3");
  await app.expectHook("puzzle", "missed");
  await expect(app.button("hint")).toHaveCount(1);
});

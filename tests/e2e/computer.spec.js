import { FAR, NEAR, expect, test } from "./support/app.js";

test("a rival takes the first seat, and plays Pig to the end", async ({ app }) => {
  await app.open("/dice?target=50");
  await app.click(app.button("seat").first());
  await app.loadDice(1);
  await app.click(app.face("Tortoise"));
  await app.expectNames("The Tortoise", "Player 2");
  await app.expectHook("turn", "2");
  await app.playToTheEnd();
  await expect(app.main).toHaveAttribute("data-winner");
});

test("a rival's hat is won, put on, and worn on the board", async ({ app, page }) => {
  const hats = (place) => place.locator('use[href="#hat-ram"]');
  await app.open(`/arena?vs=ram&map=${NEAR}`);
  await app.play("d1", "fight-it-out");
  await expect(hats(app.panel(1))).toHaveCount(0);
  await app.play("wear");
  await expect(app.button("wear")).toHaveAttribute("aria-pressed", "true");
  await expect(hats(app.panel(1))).toHaveCount(1);
  await app.play("rematch");
  await expect(hats(page.locator('.pawn[data-side="1"]').first())).toHaveCount(1);

  await app.goHome();
  await app.play("people");
  await app.click(app.button("avatar").first());
  await expect(page.locator("[data-hat]:not([aria-disabled])")).toHaveCount(2);
  await app.click(page.locator("[data-hat=none]"));
  await expect(page.locator("[data-hat=none]")).toBeFocused();
  await expect(hats(app.button("avatar"))).toHaveCount(0);
});

test("the page is busy while the computer thinks, and Space finishes its turn", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`/arena?vs=perfect&map=${FAR}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.cell("a2").click();
  // The prompt follows the pawn by a frame.
  await page.clock.runFor(20);
  await expect(app.prompt).toContainText("The Oracle is playing…");
  await app.expectHook("busy", "true");
  await page.keyboard.press("Space");
  // The pauses before its move add up to more than this, and the solver's slices to less.
  await page.clock.runFor(280);
  await expect.poll(() => app.moves("arena")).toMatch(/^a2-\w+$/);
});

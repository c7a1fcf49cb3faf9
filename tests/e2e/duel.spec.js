import { expect, test } from "./support/app.js";

test("Dice duel is chosen in New game, starts fair, has its own help and plays to a win", async ({ app, page }) => {
  await app.open("/arena");
  await app.newGame({ rules: "duel" });
  await expect(page.locator(".countdown")).toHaveText("Bell in 20 moves. Player 2 would act first.");
  await app.play("help");
  await expect(app.dialog).toContainText("the bell");
  await app.play("close", "coach");
  await expect(app.field(1, "chance")).toContainText("%");
  expect(Math.abs(parseFloat(await app.field(1, "chance").textContent()) - 50)).toBeLessThanOrEqual(12);
  await app.playToTheEnd();
  await expect(app.main).toHaveAttribute("data-winner");
});

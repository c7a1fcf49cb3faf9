import { TIDE_DUE, expect, test } from "./support/app.js";

test("High tide is chosen in New game, starts fair, plays to a win and keeps a head start", async ({ app, page }) => {
  await app.open("/arena");
  await app.newGame({ rules: "tide" });
  await app.play("coach");
  await expect(app.field(1, "chance")).toContainText("%");
  expect(Math.abs(parseFloat(await app.field(1, "chance").textContent()) - 50)).toBeLessThan(10.9);
  await app.play("coach", "new");
  await page.getByRole("slider", { name: "Head start" }).fill("2");
  await app.play("confirm");
  const health = await page.locator("[data-field=health]").allTextContents();
  expect(Number(health[1])).toBeGreaterThan(100);
  await app.playToTheEnd();
  await app.play("rematch");
  await app.expectBoth("health", health);
  await expect(page.locator(".countdown")).toHaveText("The water rises in 8 moves.");
});

test("the next ring is marked, then floods and takes its weapon", async ({ app, page }) => {
  await app.open(TIDE_DUE);
  await expect(page.locator(".seep")).toBeVisible();
  await app.play("g7");
  await expect(page.locator(".seep")).toBeHidden();
  await expect(page.locator(".water")).toHaveCSS("clip-path", /10% 10%/);
  await expect(page.locator("[data-water]")).toHaveCount(36);
  await expect(app.cell("j1")).not.toHaveAttribute("data-weapon");
  await app.play("undo");
  await expect(app.cell("j1")).toHaveAttribute("data-weapon", "22");
});

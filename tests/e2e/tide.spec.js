import { FAR, NEAR, TIDE_DUE, expect, test } from "./support/app.js";

test("High tide is chosen in New game, starts fair and plays to a win", async ({ app }) => {
  await app.open("/arena");
  await app.newGame({ rules: "tide" });
  await app.play("coach");
  await expect(app.field(1, "chance")).toContainText("%");
  expect(Math.abs(parseFloat(await app.field(1, "chance").textContent()) - 50)).toBeLessThan(10.9);
  await app.playToTheEnd();
  await app.play("rematch");
  await expect(app.page.locator(".countdown")).toHaveText("The water rises in 8 moves.");
});

test("the next ring is marked, then floods and takes its weapon", async ({ app, page }) => {
  await app.open(TIDE_DUE);
  await expect(page.locator("[data-cues~=doomed]")).toHaveCount(36);
  await expect(page.locator(".countdown")).toHaveText("The water rises in 1 move.");
  await app.play("g7");
  await expect(page.locator("[data-water]")).toHaveCount(36);
  await expect(app.cell("j1")).not.toHaveAttribute("data-weapon");
  await expect(app.cell("j1")).toHaveAccessibleName("j1, under water");
  await expect(app.log).toContainText("The water rises.");
  await app.play("undo");
  await expect(app.cell("j1")).toHaveAttribute("data-weapon", "22");
});

test("a move that would strand you is flagged, and being stranded has its own ending", async ({ app, page }) => {
  await app.open(`/arena?rules=tide&map=${FAR}&moves=a2-j9-a1-i9-a2-h9`);
  await expect(app.cell("a1")).toHaveAccessibleName(/risk of being stranded/);
  await app.play("a1", "h8");
  await app.expectHook("winner", "2");
  await app.expectBoth("health", [100, 100]);
  await expect(page.locator(".winner")).toContainText("Player 1 is stranded by the tide.");
});

test("the dagger's 30 against the hammer is on the tiles and the panels", async ({ app }) => {
  await app.open(`/arena?rules=tide&map=${NEAR}`);
  await expect(app.cell("c1")).toContainText("30");
  await app.play("c1");
  await app.expectBoth("damage", [26, 30]);
  await expect(app.cell("c1")).toHaveAttribute("data-weapon", "10");
});

test("a head start is kept by Rematch and by a link", async ({ app, page }) => {
  await app.open("/dice?target=50");
  await app.play("new");
  await page.getByRole("slider", { name: "Head start" }).fill("5");
  await expect(app.dialog).toContainText("Player 2: 25 points ahead");
  await app.play("confirm");
  await app.playToTheEnd();
  await app.play("rematch");
  await app.expectBoth("global", [0, 25]);
  await app.open(`/arena?rules=duel&health=100-140&map=${NEAR}`);
  await app.expectBoth("health", [100, 140]);
  await expect(page.getByRole("meter", { name: "Health: Player 2" })).toHaveAttribute("aria-valuemax", "140");
});

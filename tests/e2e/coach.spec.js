import { readFileSync } from "node:fs";
import { ARENA_WON, DICE_WON, DUEL_WON, NEAR, expect, map, test } from "./support/app.js";

const { arena_starts: starts } = JSON.parse(readFileSync("tests/fixtures/vectors.json", "utf8"));

test("the dice coach is off at first, then shows live chances and a hint on request", async ({ app, page }) => {
  await app.open("/dice");
  await expect(app.field(1, "chance")).toHaveCount(0);
  await app.play("coach");
  await app.expectBoth("chance", ["53.1%", "46.9%"]);
  await app.loadDice(5, 5, 5, 6);
  await app.play("roll", "roll", "roll", "roll");
  await app.expectBoth("chance", ["62.7%", "37.3%"]);
  await expect(page.locator(".coach")).not.toContainText("Best to");
  await app.play("hint");
  await expect(page.locator(".coach")).toContainText("Best to hold: 62.7% to win");
  await expect(page.locator(".coach")).toContainText("You’d risk 21 points to gain about 4.");
});

test("the Classic coach marks forced moves and says who would win a fight", async ({ app, page }) => {
  await app.preset({ coach: true });
  await app.open(`/arena?map=${NEAR}`);
  await expect(app.cell("d1")).toHaveAccessibleName(/a sure win/);
  await expect(app.cell("b1")).toHaveAccessibleName(/loses to best play/);
  await expect(page.locator(".coach")).toContainText("Best: d1, a sure win. You strike first, 26 against 10.");
  await app.cell("b1").hover();
  await expect(page.locator(".coach")).toContainText("From c1 they strike first.");
  await expect(page.locator(".arrows .bad")).toHaveAttribute("d", /^M/);
  await app.openAfresh(`/arena?map=${starts[0].map}`);
  await expect(page.locator(".coach")).toContainText("whoever starts the fight wins it");
  await app.openAfresh(`/arena?map=${map("1a", "", "", "", "ooooxx", "ooooxx", "", "", "", "ooooooooo2")}&moves=b1`);
  await expect(page.locator(".coach")).toContainText("Player 1 would win a fight now");
});

test("the Dice duel coach shows the exact chance", async ({ app, page }) => {
  await app.preset({ coach: true });
  await app.open(`/arena?rules=duel&map=${starts[0].map}`);
  await expect(app.field(1, "chance")).toHaveText(`${(100 * starts[0].duel_chance).toFixed(1)}%`);
  await expect(page.locator(".odds")).toHaveCount(starts[0].perft[0]);
});

for (const [name, path, lesson] of [
  ["dice", DICE_WON, "better to"],
  ["Dice duel", DUEL_WON, "Nothing that cost"],
]) {
  test(`the review of a linked ${name} game splits luck from skill`, async ({ app, page }) => {
    await app.open(path);
    await app.play("review");
    await expect(page.getByRole("img", { name: /Chart of the chances/ })).toBeVisible();
    const figures = async (side) => {
      const text = await page.locator(`.account[data-side="${side}"] :last-child`).textContent();
      return text
        .replaceAll("−", "-")
        .match(/[-+]?\d+\.\d/g)
        .map(Number);
    };
    const [[start, luck, skill], [, theirLuck, theirSkill]] = [await figures(1), await figures(2)];
    // Five figures, each rounded to a tenth.
    expect(Math.abs(start + luck + skill - theirLuck - theirSkill - 100)).toBeLessThanOrEqual(0.25);
    await expect(page.locator(".findings")).toContainText(lesson);
  });
}

test("the review steps through the game on the board and changes nothing", async ({ app, page }) => {
  await app.open(DICE_WON);
  const saved = await app.stored("dice");
  await app.play("review", "previous");
  await app.expectBoth("global", [34, 21]);
  await page.getByRole("slider").fill("2");
  await app.play("next");
  await app.expectBoth("round", [16, 0]);
  await page.keyboard.press("Escape");
  await app.expectBoth("global", [60, 21]);
  expect(await app.stored("dice")).toBe(saved);
});

test("the Classic review names the move that lost, and shows why on the board", async ({ app }) => {
  await app.open(ARENA_WON);
  await app.play("review");
  const lost = app.button("mistake").filter({ hasText: "Player 2" });
  await expect(lost).toHaveText(/Step 2 · Player 2: choosing to move to e2 let a sure win go/);
  await lost.click();
  await expect(app.page.locator(".review .caption")).toContainText("2/22 · Blunder");
  await expect(app.cell("e1")).toHaveAttribute("data-occupant", "2");
  await expect(app.cell("e2").locator("[href='#loses']")).toHaveCount(1);
});

test("on a phone the review leads with its verdict, and a mistake can be played again", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const path of [ARENA_WON, DICE_WON]) {
    await app.open(path);
    await app.play("review");
    await expect(page.locator(".summary")).toContainText("Player 1 won");
    await expect(page.locator(".summary")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".account").first()).toBeHidden();
  }
  await expect(page.locator(".account").first()).toContainText(/accuracy \d+%/);
  const saved = await app.stored("dice");
  await app.button("retry").first().click();
  await app.idle();
  await expect(app.panel(2)).toContainText("Computer");
  await app.playToTheEnd();
  await app.play("back");
  await expect(page.locator(".summary")).toBeVisible();
  expect(await app.stored("dice")).toBe(saved);
});

test("a first game points at the die, then at the stake, and a second doesn't", async ({ app, page }) => {
  await app.open("/dice");
  await expect(page.locator(".pointer")).toBeVisible();
  await app.loadDice(4, 4);
  await app.play("roll");
  await expect(page.locator(".risk")).toHaveText("−4");
  await expect(page.locator(".risk")).toBeVisible();
  await app.play("hold");
  await app.newGame();
  await app.play("roll");
  await expect(page.locator(".pointer, .risk").locator("visible=true")).toHaveCount(0);
});

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { forfeit, setUpCup } from "./support/cups.js";
import { faults } from "./support/faults.js";

const FAMILY = ["Ann", "Bob", "Cy 2", "Di", "Éloïse-Marguerite", "Flo", "Gus", "Hal"];

/** Each entrant's name, with the first number in their row. */
const standings = (page) =>
  page
    .locator("[data-standing]")
    .evaluateAll((rows) => rows.map((row) => `${row.dataset.standing}: ${row.textContent.match(/\d+/)}`));

test.beforeEach(({ app }) => app.presetPeople(...FAMILY));

test("a cup goes by keyboard through its play-off to the podium, the crown and the history", async ({ app, page }) => {
  await app.open("/cup");
  await expect(page.locator("[data-person][aria-pressed=true]")).toHaveCount(0);
  await expect(app.button("confirm")).toBeDisabled();
  await setUpCup(app, FAMILY.slice(0, 3), { game: "arena" });
  await expect(app.button("next-game")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.expectBoth("name", ["Bob", "Cy 2"]);
  await app.idle();
  await app.play("resign", "confirm");
  await expect(app.button("next-game")).toHaveAccessibleName("Next: Cy 2 against Ann");
  await app.open("/cup");
  expect(await standings(page)).toEqual(["Cy 2: 1", "Ann: 0", "Bob: 0"]);

  for (let game = 0; game < 4; game++) await forfeit(app);
  await app.expectHook("phase", "over");
  await app.button("next-game").press("Enter");
  await expect(page.getByRole("heading", { name: "Cy 2 wins the cup!" })).toBeFocused();
  await app.reload();
  await app.expectHook("champion", "Cy 2");

  await app.open("/");
  await expect(page.getByRole("link", { name: /Cy 2 holds the cup/ }).locator(".crown")).toBeVisible();
  await app.open("/dice?player1=Ann&player2=Cy+2");
  await expect(app.panel(2).getByRole("img", { name: "Holds the cup" })).toBeVisible();
  await expect(app.panel(1).locator(".crown")).toHaveCount(0);
  await app.open("/history");
  await expect(app.games).toHaveCount(5);
  await expect(page.locator(".past-cups")).toContainText("Cy 2: 1 cup");
  await app.click(app.button("delete").last());
  await expect(app.dialog).toContainText(/Cy 2 beat Bob\..*that result stands/);
});

test("the computer's levels play each other at once, and their games can be replayed", async ({ app, page }) => {
  await setUpCup(app, ["Ann", "Easy", "Normal"], { target: "50" });
  expect((await standings(page))[0]).toMatch(/^(Easy|Normal): 1$/);
  await page.getByRole("link", { name: / beat / }).click();
  await app.expectBoth("name", ["Easy", "Normal"]);
});

test("a game is put off, an entrant withdraws, and abandoning asks first", async ({ app, page }) => {
  await setUpCup(app, FAMILY.slice(0, 4));
  await expect(page.getByRole("heading", { name: "Next: Ann against Di" })).toBeAttached();
  await app.play("later", "next-game", "roll");
  await app.expectBoth("name", ["Bob", "Cy 2"]);
  await expect(app.button("new")).toHaveCount(0);
  await app.play("cup");
  await app.play("withdraw");
  await app.dialog.locator('[data-person="Di"]').click();
  await app.play("confirm", "abandon", "cancel");
  expect(await standings(page)).toEqual(["Ann: 0", "Bob: 0", "Cy 2: 0"]);
  await app.open("/");
  await expect(page.locator("[data-resume]")).toHaveCount(1);
  await app.open("/cup");
  await app.play("abandon", "confirm");
  await expect(app.main).toContainText("no champion");
  await app.open("/");
  await expect(page.locator("[data-resume]")).toHaveCount(0);
});

test("eight entrants fit the smallest phone in French, and axe reports nothing", async ({ app, page }) => {
  const check = async (screen, options = { mayScroll: true }) => {
    expect.soft(await page.evaluate(faults, options), screen).toEqual([]);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      )
      .toEqual([]);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await app.preset({ language: "fr", theme: "dark" });
  await setUpCup(app, FAMILY, { game: "arena" });
  await forfeit(app);
  await check("winner's card", { tap: 36 });
  await app.open("/cup");
  await check("under way");
  await app.play("abandon", "confirm");
  await check("set-up");
  await setUpCup(app, ["Facile", "Normal", "Parfait"], { target: "50" });
  await check("podium");
});

import { expect, test } from "./support/app.js";
import { violations } from "./support/axe.js";
import { forfeit, setUpCup } from "./support/cups.js";
import { faults } from "./support/faults.js";

const FAMILY = ["Ann", "Bob", "Cy 2", "Grand-père Max", "Grand-père Marc", "Éloïse-Marguerite", "Gus", "Hal"];

/** Each entrant's name, with the first number in their row. */
const standings = (page) =>
  page
    .locator("[data-standing]")
    .evaluateAll((rows) => rows.map((row) => `${row.dataset.standing}: ${row.textContent.match(/\d+/)}`));

test.beforeEach(({ app }) => app.presetPeople(...FAMILY));

test("a cup goes by keyboard through its play-off to the podium, the crown and the history", async ({ app, page }) => {
  await app.open("/cup");
  await expect(app.button("confirm")).toBeDisabled();
  await setUpCup(app, FAMILY.slice(0, 3), { game: "arena" });
  await expect(app.button("next-game")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.expectBoth("name", ["Bob", "Cy 2"]);
  await app.idle();
  await app.play("resign", "confirm");
  await expect(app.button("next-game")).toHaveAccessibleName("Next: Cy 2 against Ann");
  await app.click(page.getByRole("link", { name: /^Standings/ }));
  expect(await standings(page)).toEqual(["Cy 2: 1", "Ann: 0", "Bob: 0"]);

  for (let game = 0; game < 4; game++) await forfeit(app);
  await app.button("next-game").press("Enter");
  await expect(page.getByRole("heading", { name: "Cy 2 wins the cup!" })).toBeFocused();
  await app.reload();
  await app.expectHook("champion", "Cy 2");
  await expect(page.locator("[data-person]")).toHaveCount(0);

  await app.click(page.getByRole("link", { name: "Cy 2 beat Bob" }).first());
  await expect(app.panel(2).getByRole("img", { name: "Holds the cup" }).first()).toBeVisible();
  await expect(app.panel(1).getByRole("img", { name: "Holds the cup" })).toHaveCount(0);
  await app.play("delete");
  await expect(app.dialog).toContainText(/Cy 2 beat Bob\..*that result stands/);
  await app.play("cancel", "leave", "new");
  await expect(page.locator("[data-person][aria-pressed=false]")).toHaveCount(FAMILY.length + 3);

  await app.goHome();
  await expect(page.getByRole("link", { name: /Cy 2 holds the cup/ }).locator("[href='#crown']")).toBeAttached();
  await app.click(page.locator("a[href='/history']"));
  await expect(app.games).toHaveCount(5);
  await expect(page.locator(".past-cups")).toContainText("Cy 2 has won 1 cup");
});

test("a game is put off and conceded from Home, an entrant withdraws, and abandoning asks first", async ({
  app,
  page,
}) => {
  await app.open("/cup");
  await setUpCup(app, FAMILY.slice(0, 4));
  await app.play("later", "next-game", "roll");
  await app.expectBoth("name", ["Bob", "Cy 2"]);
  await expect(app.button("new")).toHaveCount(0);
  await app.goHome();
  await app.play("give-up", "confirm");
  await expect(page.locator("[data-resume]")).toHaveCount(1);
  await app.play("give-up");
  await app.click(page.getByRole("button", { name: "Bob concedes" }));
  await expect(page.locator("[data-resume]")).toHaveCount(0);

  await app.click(page.locator("a[href='/cup']"));
  await app.play("withdraw");
  await app.click(app.face("Grand-père Max"));
  await expect(app.dialog).toContainText("Grand-père Max will leave the cup for good");
  await app.play("confirm", "abandon", "cancel");
  expect(await standings(page)).toEqual(["Cy 2: 1", "Ann: 0", "Bob: 0"]);
  await app.play("abandon", "confirm");
  await expect(app.main).toContainText("no champion");
});

test("every screen of a cup fits the smallest phone in French, and axe reports nothing", async ({ app, page }) => {
  const check = async (screen, options = { mayScroll: true }) => {
    expect.soft(await page.evaluate(faults, options), screen).toEqual([]);
    expect.soft(await violations(page), screen).toEqual([]);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await app.preset({ language: "fr", theme: "dark" });
  await app.open("/cup");
  await setUpCup(app, FAMILY, { game: "arena" });
  await forfeit(app);
  await check("winner's card", { tap: 36 });
  await app.play("cup");
  await check("under way");
  await app.play("withdraw");
  await app.click(app.face("Ann"));
  await check("withdrawal");
  await app.play("cancel", "abandon", "confirm");
  await check("set-up");

  await setUpCup(app, FAMILY.slice(3, 6), { game: "arena" });
  for (let game = 0; game < 5; game++) await forfeit(app);
  await app.play("next-game");
  await check("podium");
  await expect(app.button("new")).toBeInViewport({ ratio: 1 });
  await app.goHome();
  await app.click(page.locator("a[href='/history']"));
  await check("history");
  await app.click(app.face("Grand-père Marc"));
  await check("a person's page");
});

import { expect, test } from "./support/app.js";

test("a whole game by clicks, from the home page, then a new one", async ({ app, page }) => {
  await app.open("/");
  await app.openBox("dice");
  await app.loadDice(4, 6, 5, 1);
  await expect(app.die).toHaveCount(0);
  await expect(app.button("hold")).toBeDisabled();
  await app.click(page.getByRole("img", { name: "The die, not rolled yet" }));
  await app.play("roll");
  await expect(app.die).toHaveAttribute("data-die", "6");
  await app.expectBoth("round", [10, 0]);
  await expect(page.locator(".stake i")).toHaveCount(10);
  await app.play("hold", "roll", "roll");
  await app.expectBoth("global", [10, 0]);
  await app.expectBoth("round", [0, 0]);
  await expect(app.prompt).toHaveText("Player 1, roll the die.");
  await expect(app.log.locator("p")).toHaveText([/banks 10 points.*\+10/, /loses 5 points.*−5/]);

  await app.loadDice(...Array(15).fill(6));
  await app.play(...Array(15).fill("roll"), "hold");
  await app.expectHook("winner", "1");
  await app.expectBoth("global", [100, 0]);
  await expect(app.main.getByText("wins!")).toHaveText("Player 1 wins!");
  await expect(app.button("roll")).toBeDisabled();
  await app.newGame();
  await app.expectBoth("global", [0, 0]);
  await expect(app.main).not.toHaveAttribute("data-winner");
  await expect(app.main.getByText("wins!")).toHaveCount(0);
});

test("with reduced motion a roll is immediate, and the cube rests with its face up", async ({ app, page }) => {
  await app.open("/dice");
  await app.loadDice(2, 3, 4, 5, 6, 1);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const face of [2, 3, 4, 5, 6, 1]) {
    await app.button("roll").click();
    await expect(app.die).toHaveAttribute("data-die", String(face));
    const widest = await page.locator(".die .side").evaluateAll((sides) => {
      const area = (side) => side.getBoundingClientRect().width * side.getBoundingClientRect().height;
      return sides
        .toSorted((a, b) => area(b) - area(a))[0]
        .querySelector("use")
        .getAttribute("href");
    });
    expect(widest).toBe(`#face-${face}`);
    await page.clock.runFor(1000);
  }
});

test.describe("while the die is in the air", () => {
  test.use({ reducedMotion: "no-preference" });

  test.beforeEach(async ({ app, page }) => {
    await page.clock.install();
    await app.open("/dice?moves=46");
  });

  // The clock stands still, so the die stays up for as long as the test needs.
  const throwA = async (app, face) => {
    await app.page.clock.pauseAt((await app.page.evaluate(() => Date.now())) + 60_000);
    await app.loadDice(face);
    await app.button("roll").click();
    await app.expectHook("busy", "true");
  };

  test("it tumbles at the table's tempo, input changes nothing, and a reload keeps the roll", async ({ app, page }) => {
    await throwA(app, 1);
    await expect(page.locator(".cube")).toHaveCSS("animation-duration", "0.6s");
    for (const action of ["hold", "roll"]) await app.button(action).click({ force: true });
    await page.keyboard.press("h");
    await app.expectBoth("round", [10, 0]);
    await app.expectHook("turn", "1");
    await expect(app.die).toHaveAttribute("data-die", "6");
    await expect.poll(() => app.moves("dice")).toBe("461");
    await page.reload();
    await page.clock.resume();
    await app.idle();
    await app.expectHook("turn", "2");
    await app.expectBoth("global", [0, 0]);
    await expect(app.die).toHaveAttribute("data-die", "1");
  });

  test("switching games and pressing Back keeps both", async ({ app, page }) => {
    await throwA(app, 5);
    await page.getByRole("link", { name: "Home" }).click();
    await page.clock.resume();
    await app.openBox("arena");
    await app.click(page.locator("[data-reachable]").first());
    await page.goBack();
    await expect(page.locator("[data-resume]")).toHaveCount(2);
    await page.goBack();
    await app.expectBoth("round", [15, 0]);
    await page.goForward();
    await page.goForward();
    await expect(app.log).toContainText("Player 1 moves to");
  });
});

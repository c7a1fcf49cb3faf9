import { DICE_WON, expect, test } from "./support/app.js";

test("a whole game by clicks, from the home page", async ({ app, page }) => {
  await app.open("/");
  await app.openBox("dice");
  await app.playToTheEnd();
  const winner = await app.main.getAttribute("data-winner");
  expect(Number(await app.field(winner, "global").textContent())).toBeGreaterThanOrEqual(100);
  await expect(page.getByRole("heading", { name: `Player ${winner} wins!` })).toBeVisible();
});

test("rolls add up, Hold banks, and a 1 loses the round", async ({ app, page }) => {
  await app.open("/dice");
  await app.loadDice(4, 6, 5, 1);
  await expect(app.die).toHaveCount(0);
  await page.getByRole("img", { name: "The die, not rolled yet" }).click();
  await app.idle();
  await app.play("roll");
  await expect(app.die).toHaveAttribute("data-die", "6");
  await app.expectBoth("round", [10, 0]);
  await app.play("hold", "roll", "roll");
  await app.expectBoth("global", [10, 0]);
  await app.expectBoth("round", [0, 0]);
  await expect(app.prompt).toHaveText("Player 1, roll the die.");
  await expect(app.log).toContainText("Player 2 rolls a 1 and loses 5 points.");
});

test("Hold at 0 does not pass the turn", async ({ app, page }) => {
  await app.open("/dice");
  await expect(app.button("hold")).toBeDisabled();
  await app.button("hold").click({ force: true });
  await page.keyboard.press("h");
  await app.expectHook("turn", "1");
  expect(await app.moves("dice")).toBe("");
});

test("nothing is played after the win, and New game clears the winner", async ({ app, page }) => {
  await app.open(`/dice?moves=${"6".repeat(17)}`);
  await app.play("hold");
  await app.button("hold").click({ force: true });
  for (const key of ["Enter", "Enter", "h", "r"]) await page.keyboard.press(key);
  await app.expectBoth("global", [102, 0]);
  await app.expectHook("winner", "1");
  await app.newGame();
  await app.expectBoth("global", [0, 0]);
  await expect(app.main).not.toHaveAttribute("data-winner");
  await expect(page.getByText("wins!").locator("visible=true")).toHaveCount(0);
});

test("New game asks first when a game is under way", async ({ app }) => {
  await app.open("/dice?moves=46");
  await app.play("new");
  await expect(app.dialog).toContainText("Player 1 and Player 2 will lose their game under way");
  await app.play("cancel");
  await app.expectBoth("round", [10, 0]);
  await app.openAfresh(DICE_WON);
  await app.button("new").click();
  await expect(app.dialog).not.toContainText("under way");
});

test("with reduced motion a roll is immediate", async ({ app, page }) => {
  await app.open("/dice");
  await app.loadDice(3);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("roll").click();
  await app.expectBoth("round", [3, 0]);
});

test.describe("while the die is in the air", () => {
  test.use({ reducedMotion: "no-preference" });

  // The clock stands still, so the die stays up for as long as the test needs.
  const throwA = async (app, face) => {
    await app.page.clock.install();
    await app.open("/dice?moves=46");
    await app.page.clock.pauseAt(Date.now() + 60_000);
    await app.loadDice(face);
    await app.button("roll").click();
    await app.expectHook("busy", "true");
  };

  for (const [face, round, turn] of [
    [5, 15, "1"],
    [1, 0, "2"],
  ]) {
    test(`input changes nothing, and nothing spoils a ${face}`, async ({ app, page }) => {
      await throwA(app, face);
      for (const action of ["hold", "roll"]) await app.button(action).click({ force: true });
      await page.keyboard.press("h");
      await app.expectBoth("round", [10, 0]);
      await app.expectHook("turn", "1");
      await expect(app.die).toHaveAttribute("data-die", "6");
      await expect(app.log.locator("p")).toHaveCount(2);
      await page.clock.resume();
      await app.idle();
      await app.expectBoth("round", [round, 0]);
      await app.expectBoth("global", [0, 0]);
      await app.expectHook("turn", turn);
    });
  }

  test("New game leaves no trace of the roll", async ({ app, page }) => {
    await throwA(app, 5);
    await app.newGameInstantly();
    await page.clock.runFor(3000);
    await app.expectBoth("round", [0, 0]);
    expect(await app.moves("dice")).toBe("");
  });

  test("a reload keeps the roll", async ({ app }) => {
    await throwA(app, 1);
    await expect.poll(() => app.moves("dice")).toBe("461");
    await app.page.reload();
    await app.page.clock.resume();
    await app.idle();
    await app.expectHook("turn", "2");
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

test("the cube rests with the rolled face toward the player", async ({ app, page }) => {
  for (const face of [1, 2, 3, 4, 5, 6]) {
    await app.openAfresh(`/dice?moves=${face}`);
    const widest = await page.locator(".side").evaluateAll((sides) => {
      const area = (side) => side.getBoundingClientRect().width * side.getBoundingClientRect().height;
      return sides
        .toSorted((a, b) => area(b) - area(a))[0]
        .querySelector("use")
        .getAttribute("href");
    });
    expect(widest).toBe(`#face-${face}`);
  }
});

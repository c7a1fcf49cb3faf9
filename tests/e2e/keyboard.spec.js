import { NEAR, expect, test } from "./support/app.js";

async function press(app, ...keys) {
  for (const key of keys) {
    await app.page.keyboard.press(key);
    await app.idle();
  }
}

async function tabTo(app, locator) {
  for (let presses = 0; presses < 20; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) break;
    await app.page.keyboard.press("Tab");
  }
  await expect(locator).toBeFocused();
}

test("the arena is played to a rematch without a pointer, and focus is never lost", async ({ app, page }) => {
  await app.open(`/arena?map=${NEAR}`);
  await expect(app.cell("c1")).toHaveAccessibleName("c1, War hammer, 26 damage, reachable");
  await press(app, "ArrowDown");
  await expect(app.cell("a1")).toBeFocused();
  await press(app, "ArrowLeft", "ArrowRight", "ArrowRight", "Enter");
  await expect(app.cell("e1")).toBeFocused();
  await expect(page.locator("[data-cell][tabindex='0']")).toHaveCount(1);
  await press(app, "ArrowDown", "Space");
  await expect(app.cell("c1")).toBeFocused();
  await press(app, "End", "Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  await expect(app.button("attack")).toBeFocused();
  // On AZERTY, a shortcut follows the printed letter.
  await page.dispatchEvent("body", "keydown", { key: "q", code: "KeyA" });
  await page.dispatchEvent("body", "keydown", { key: "a", code: "KeyQ" });
  await app.idle();
  await app.expectBoth("health", [100, 74]);
  await press(app, "d", "Enter", "a", "Space", "a", "a", "a", "a");
  await expect(page.getByRole("heading", { name: "Player 1 wins!" })).toBeFocused();
  await press(app, "Tab", "Enter");
  await app.expectHook("phase", "move");
  await expect(page.locator("[data-occupant='2']")).toBeFocused();
});

test("the sheet is worked by keyboard, wipes nothing in passing, and leads to the board", async ({ app, page }) => {
  await app.open("/arena?rules=tide&health=100-140");
  await tabTo(app, app.button("new"));
  await press(app, "Enter");
  await tabTo(app, page.getByRole("radio", { name: /High tide/ }));
  await press(app, "ArrowLeft", "ArrowRight");
  await tabTo(app, app.button("confirm"));
  await press(app, "Enter");
  await app.expectNames("Player 1", "Player 2");
  await app.expectBoth("health", [100, 140]);
  await expect(page.locator("[data-occupant='1']")).toBeFocused();
});

test("a button that becomes unavailable keeps the focus, and a dialog gives it back", async ({ app }) => {
  await app.open("/dice?moves=46");
  await tabTo(app, app.button("hold"));
  await press(app, "Enter");
  await expect(app.button("hold")).toBeDisabled();
  await expect(app.button("hold")).toBeFocused();
  for (const close of [["Escape"], ["Tab", "Enter"]]) {
    await tabTo(app, app.button("settings"));
    await press(app, "Enter");
    await expect(app.dialog.getByRole("heading", { name: "Settings" })).toBeFocused();
    await press(app, ...close);
    await expect(app.dialog).toHaveCount(0);
    await expect(app.button("settings")).toBeFocused();
  }
});

test("one press is one step, which the one live region announces", async ({ app, page }) => {
  await app.open("/dice");
  await page.locator("[aria-live=polite]").evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, { childList: true });
  });
  await app.loadDice(...Array(20).fill(2));
  await app.button("roll").focus();
  for (const key of ["r", "Enter", "Space"]) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await app.idle();
  }
  await expect(app.die).toHaveAccessibleName("The die shows 2");
  expect(await page.evaluate(() => window.said)).toEqual(
    [2, 4, 6].map((round) => `Player 1 rolls a 2: ${round} this round. Player 1, roll again or hold.`),
  );
});

test("shortcuts ignore combinations and dialogs, and can be switched off", async ({ app }) => {
  await app.open("/dice?moves=46");
  await expect(app.button("hold").locator("kbd")).toHaveText("H");
  await press(app, "Control+h", "Meta+h", "Alt+h");
  await app.play("settings");
  await press(app, "h");
  await app.play("close");
  await app.toggle("shortcuts");
  await press(app, "h");
  await app.expectBoth("round", [10, 0]);
  await expect(app.button("hold").locator("kbd")).toBeHidden();
});

test("a shortcut's letter typed in a name is only a letter", async ({ app, page }) => {
  await app.open("/dice");
  await app.play("new", "people");
  const field = page.locator("input[data-name]").first();
  await field.pressSequentially("rh");
  await expect(field).toHaveValue("rh");
  expect(await app.moves("dice")).toBe("");
});

test("a fighter's health bar is a meter, which counts a head start", async ({ app, page }) => {
  await app.open(`/arena?rules=duel&health=100-140&map=${NEAR}&moves=d1`);
  await expect(page.getByRole("meter", { name: /Player 2/ })).toHaveAttribute("aria-valuemax", "140");
});

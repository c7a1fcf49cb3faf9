import { DRAW_OFFERED, FAR, NEAR, expect, map, test } from "./support/app.js";

const names = (cells) => cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());

test("a whole game by clicks on a random map", async ({ app, page }) => {
  await app.open("/arena");
  for (const [hook, count] of [
    ["cell", 100],
    ["rock", 12],
    ["weapon", 4],
    ["occupant", 2],
  ]) {
    await expect(page.locator(`[data-${hook}]`)).toHaveCount(count);
  }
  await app.playToTheEnd();
  await expect(app.field(3 - (await app.main.getAttribute("data-winner")), "health")).toHaveText("0");
  await app.play("rematch");
  await app.expectHook("turn", "2");
  await app.expectBoth("health", [100, 100]);
});

test("a weapon is taken in passing, and the old one stays in view", async ({ app, page }) => {
  await app.open(`/arena?map=${FAR}`);
  expect(await names(page.locator("[data-reachable]"))).toEqual(["a2", "b1", "c1", "d1"]);
  await app.play("d1");
  await app.expectBoth("damage", [18, 10]);
  await expect(app.cell("c1")).toHaveAttribute("data-weapon", "10");
  await expect(app.cell("c1")).toHaveText("10");
  await expect(app.cell("d1")).toHaveAttribute("data-occupant", "1");
});

test("player 2 strikes first after engaging, and health never shows below 0", async ({ app }) => {
  await app.open(`/arena?map=${map("1ood2")}`);
  await app.play("a2", "b1", "a3", "b3");
  await app.expectHook("phase", "fight");
  await app.expectHook("turn", "2");
  await app.play("attack", "defend", "attack");
  await app.expectBoth("health", [61, 100]);
  await app.playToTheEnd();
  await app.expectBoth("health", [0, 70]);
  await app.expectHook("winner", "2");
});

test("Defend is unavailable, with its reason, while the guard is up", async ({ app }) => {
  await app.open(`/arena?map=${NEAR}&moves=d1-p-p`);
  await expect(app.button("defend")).toBeDisabled();
  await expect(app.detail).toContainText("your guard is already up");
});

test("an attacker is told of the other's guard", async ({ app }) => {
  await app.open(`/arena?map=${NEAR}&moves=d1-x-p`);
  await expect(app.detail).toHaveText("Player 2 is on guard: your attack will deal only 13.");
  await expect(app.page.locator(".on-guard:visible")).toHaveCount(1);
});

test("hover and focus preview the path, the weapon and the fight", async ({ app, page }) => {
  await app.open(`/arena?map=${NEAR}`);
  await app.cell("d1").hover();
  await expect(app.detail).toHaveText("d1: fight! You’d strike first with the war hammer (26).");
  await expect(page.locator(".footprint")).toHaveCount(2);
  await app.cell("b1").focus();
  await expect(app.detail).toHaveText("b1: you’d hold the dagger (10), no fight.");
});

test("a cell out of reach gets a gentle cue", async ({ app }) => {
  await app.open(`/arena?map=${NEAR}`);
  await app.play("h8");
  await expect(app.detail).toContainText("Not in line");
  await app.play("c3");
  await expect(app.detail).toContainText("rock");
  expect(await app.moves("arena")).toBe("");
});

test.describe("with animations", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a move touches only the cells concerned, walks cell by cell and ignores input", async ({ app, page }) => {
    await app.open(`/arena?map=${FAR}`);
    const before = await names(page.locator("[data-reachable]"));
    await page.evaluate(() => {
      Object.assign(window, { touched: new Set(), visited: [], cells: [...document.querySelectorAll("[data-cell]")] });
      new MutationObserver((records) => {
        for (const { target, attributeName } of records) {
          const cell = (target.closest ? target : target.parentElement)?.closest("[data-cell]");
          window.touched.add(cell?.dataset.cell ?? "the grid itself");
          if (attributeName === "data-occupant" && cell.dataset.occupant) window.visited.push(cell.dataset.cell);
        }
      }).observe(document.querySelector("[role=grid]"), {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      for (const name of ["d1", "j9", "a2"]) document.querySelector(`[data-cell=${name}]`).click();
    });
    await app.expectHook("turn", "2");
    await app.idle();
    const after = await names(page.locator("[data-reachable]"));
    expect(await page.evaluate(() => [...window.touched].sort())).toEqual([...before, ...after, "a1", "j10"].sort());
    expect(await page.evaluate(() => window.visited)).toEqual(["b1", "c1", "d1"]);
    expect(await page.evaluate(() => window.cells.every((cell) => cell.isConnected))).toBe(true);
    expect(await app.moves("arena")).toBe("d1");
  });
});

test("undo goes back to the start, but never across the end", async ({ app }) => {
  await app.open(`/arena?map=${NEAR}&moves=d1-x`);
  await app.play("undo", "undo");
  await app.expectBoth("damage", [10, 10]);
  await app.expectHook("phase", "move");
  await expect(app.button("undo")).toBeDisabled();
  await app.play("a2", "resign", "confirm");
  await app.expectHook("winner", "1");
  await expect(app.button("undo")).toBeDisabled();
});

test("the overlay shows where the opponent could attack", async ({ app, page }) => {
  await app.open(`/arena?map=${map("2x", "ox", "ox", "ox", "ooo1")}`);
  const threatened = page.locator("[data-cues~=threat]");
  await expect(threatened).toHaveCount(0);
  await app.toggle("threats");
  expect(await names(threatened)).toEqual(["a3", "a4", "a5"]);
  await expect(app.cell("a5")).toHaveAccessibleName(/open to attack/);
});

test("after 40 moves a draw is offered, with High tide suggested", async ({ app, page }) => {
  await app.open(DRAW_OFFERED);
  await app.play("undo");
  await expect(app.button("draw")).toHaveCount(0);
  await app.play("j10", "a2", "try-rules");
  await expect(page.getByRole("radio", { name: "High tide" })).toBeChecked();
  await app.play("close", "draw");
  await expect(app.dialog).toContainText("Player 1, do you agree?");
  await app.expectHook("phase", "move");
  await app.play("confirm");
  await app.expectHook("phase", "over");
  await expect(app.main).not.toHaveAttribute("data-winner");
  await expect(page.getByRole("heading", { name: "It’s a draw" })).toBeVisible();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a first tap previews and a second plays, unless that is switched off", async ({ app }) => {
    await app.open(`/arena?map=${FAR}`);
    await app.cell("a2").tap();
    await app.cell("d1").tap();
    await expect(app.detail).toContainText("the sword (18), no fight.");
    await expect(app.prompt).toHaveText("Tap again to confirm.");
    expect(await app.moves("arena")).toBe("");
    await app.cell("d1").tap();
    await app.expectHook("turn", "2");
    await app.toggle("tap-to-preview");
    await app.cell("j9").tap();
    await app.expectHook("turn", "1");
  });
});

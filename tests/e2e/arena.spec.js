import { DRAW_OFFERED, FAR, NEAR, expect, test } from "./support/app.js";

const names = (cells) => cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());

test("a whole game by clicks on a random map", async ({ app, page }) => {
  await app.open("/arena");
  for (const [hook, count] of Object.entries({ cell: 100, rock: 12, weapon: 4, occupant: 2 })) {
    await expect(page.locator(`[data-${hook}]`)).toHaveCount(count);
  }
  await expect(page.locator(".legend li")).toHaveText(["10Dagger", "14Spear", "18Sword", "22Axe", "26War hammer"]);
  await app.playToTheEnd();
  await expect(app.field(3 - (await app.main.getAttribute("data-winner")), "health")).toHaveText("0");
  await expect(page.getByRole("grid")).toBeHidden();
  await app.play("rematch");
  await expect(page.getByRole("grid")).toBeVisible();
  await app.expectHook("turn", "2");
  await app.expectBoth("health", [100, 100]);
});

test("hover and focus preview a move, a click plays it, and Undo takes it back", async ({ app, page }) => {
  await app.open(`/arena?map=${NEAR}`);
  await app.cell("d1").hover();
  await expect(app.detail).toHaveText("d1: fight! You’d strike first with the war hammer (26).");
  await expect(page.locator(".footprint")).toHaveCount(2);
  await app.cell("b1").focus();
  await expect(app.detail).toHaveText("b1: you’d hold the dagger (10), no fight.");
  await app.play("d1", "defend", "defend");
  await app.expectBoth("damage", [26, 10]);
  await expect(app.cell("c1")).toHaveAttribute("data-weapon", "10");
  await expect(app.button("defend")).toBeDisabled();
  await app.play("undo", "undo", "undo");
  await app.expectHook("phase", "move");
  await expect(app.cell("c1")).toHaveText("26");
  await expect(app.button("undo")).toBeDisabled();
  await app.play("resign", "confirm");
  await app.expectHook("winner", "2");
});

test.describe("with animations", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a pawn sets off a frame before the map's marks go", async ({ app, page }) => {
    await app.open(`/arena?map=${FAR}`);
    await page.evaluate(() => {
      let frame = 0;
      const count = () => (frame++, requestAnimationFrame(count));
      count();
      window.firstChange = {};
      const note = (changes) => changes.forEach(({ attributeName }) => (window.firstChange[attributeName] ??= frame));
      const attributeFilter = ["data-stance", "data-reachable"];
      new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter });
    });
    await app.play("d1");
    const frames = await page.evaluate(() => window.firstChange);
    expect(frames["data-stance"]).toBeLessThan(frames["data-reachable"]);
  });

  test("a move touches only the cells concerned, walks cell by cell and ignores input", async ({ app, page }) => {
    await app.open(`/arena?map=${FAR}`);
    const before = await names(page.locator("[data-reachable]"));
    expect(before).toEqual(["a2", "b1", "c1", "d1"]);
    await page.evaluate(() => {
      Object.assign(window, { touched: new Set(), visited: [], cells: [...document.querySelectorAll("[data-cell]")] });
      const observer = new MutationObserver((records) => {
        for (const { target, attributeName } of records) {
          const cell = (target.closest ? target : target.parentElement)?.closest("[data-cell]");
          window.touched.add(cell?.dataset.cell ?? "the grid or the ground");
          if (attributeName === "data-occupant" && cell.dataset.occupant) window.visited.push(cell.dataset.cell);
        }
      });
      for (const layer of document.querySelectorAll("[role=grid], .ground"))
        observer.observe(layer, { subtree: true, childList: true, attributes: true, characterData: true });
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

test("after 40 moves a draw is offered, with High tide suggested", async ({ app, page }) => {
  await app.open(DRAW_OFFERED);
  await app.play("a2", "try-rules");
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
    await expect(app.cell("a1")).toHaveAttribute("data-occupant", "1");
    await app.cell("d1").tap();
    await app.expectHook("turn", "2");
    await app.toggle("tap-to-preview");
    await app.cell("j9").tap();
    await app.expectHook("turn", "1");
  });
});

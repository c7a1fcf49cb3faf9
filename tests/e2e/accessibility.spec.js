import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { faults } from "./support/faults.js";
import { OVERLAYS, PHASES, visit } from "./support/screens.js";

async function expectNoViolation(page, screen) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      screen,
    )
    .toEqual([]);
}

for (const [language, theme, width, height] of [
  ["en", "light", 1280, 720],
  ["en", "dark", 390, 844],
  ["fr", "light", 390, 844],
  ["fr", "dark", 1280, 720],
]) {
  test(`axe reports nothing in ${language}, ${theme}`, async ({ app, page, expectedErrors }) => {
    test.slow();
    expectedErrors.push(/404/);
    await page.setViewportSize({ width, height });
    await app.preset({ language, theme, coach: true, threats: true });
    for (const [name, screen] of Object.entries({ ...PHASES, ...OVERLAYS })) {
      await visit(app, screen);
      await expectNoViolation(page, name);
    }
    await app.openAfresh("/dice?moves=3");
    await app.open("/dice?moves=2");
    await expect(app.dialog).toBeVisible();
    await expectNoViolation(page, "link over a game");
  });
}

test("in forced colours, the turn and the reachable cells still show", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await visit(app, PHASES.move);
  await expect(app.panel(2)).toHaveCSS("outline-style", "solid");
  await expect(app.panel(1)).toHaveCSS("outline-style", "none");
  const background = (cell) => app.cell(cell).evaluate((cell) => getComputedStyle(cell, "::before").backgroundColor);
  expect(await background("j9")).not.toBe(await background("e5"));
});

test("axe reports nothing on a household's history, and it fits the narrowest phone", async ({ app, page }) => {
  const check = async (screen) => {
    await expectNoViolation(page, screen);
    expect.soft(await page.evaluate(faults, { tap: 24, mayScroll: true }), screen).toEqual([]);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open("/history");
  await app.import(readFileSync("tests/fixtures/saves-v3/backup.json"));
  await app.button("confirm").waitFor();
  await check("import");
  await app.play("confirm");
  await check("everyone");
  await app.click(app.face("Zoé"));
  await expect(page.locator("[data-accuracy=arena] .columns i")).toHaveCount(3);
  await check("a person's page");
});

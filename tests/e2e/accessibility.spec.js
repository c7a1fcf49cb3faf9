import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { violations } from "./support/axe.js";
import { faults } from "./support/faults.js";
import { OVERLAYS, PHASES, visit } from "./support/screens.js";

async function expectNoViolation(page, screen, rules) {
  expect.soft(await violations(page, rules), screen).toEqual([]);
}

/** The first two have each language, theme and size. The others add what depends on how those are paired. */
const BY_SIGHT = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"];
const LOOKS = [
  ["en", "light", 1280, 720],
  ["fr", "dark", 390, 844],
  ["fr", "light", 390, 844, BY_SIGHT],
  ["en", "dark", 1280, 720, BY_SIGHT],
];
const HELP = { coach: true, threats: true };

async function checkEveryLook(app) {
  for (const [language, theme, width, height, rules] of LOOKS) {
    await app.page.setViewportSize({ width, height });
    await app.change({ settings: { language, theme, ...HELP } });
    await expect(app.page.locator("html")).toHaveAttribute("data-theme", theme);
    await expectNoViolation(app.page, `${language}, ${theme}, ${width}×${height}`, rules);
  }
}

for (const [name, screen] of Object.entries({ ...PHASES, ...OVERLAYS })) {
  test(`axe reports nothing on ${name}`, async ({ app, expectedErrors }) => {
    expectedErrors.push(/404/);
    await app.preset(HELP);
    // Some screens need a game under way.
    if (screen[0] === "/") await app.open("/dice?moves=46");
    await visit(app, screen);
    await checkEveryLook(app);
  });
}

test("axe reports nothing on a link over a game", async ({ app }) => {
  await app.open("/dice?moves=3#player1=Player 1&player2=Player 2");
  await app.open("/dice?moves=2#player1=Player 1&player2=Player 2");
  await expect(app.dialog).toBeVisible();
  await checkEveryLook(app);
});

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

import { expect, test } from "./support/app.js";
import { faults } from "./support/faults.js";
import { PHASES, visit } from "./support/screens.js";

const LONG_NAMES = ["Marie-Christine Aude", "WWWWWWWWWWWWWWWWWWWW"];
const MODES = {
  "in English": { language: "en" },
  "in French": { language: "fr" },
  "with the coach and long names": { language: "fr", coach: true, names: LONG_NAMES },
  "face to face": { language: "fr", face_to_face: true, coach: true },
};

/** The usual phones and laptop, and that laptop at 200% zoom. On these, every button is a finger wide. */
const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [1280, 720],
  [640, 360],
];

for (const [mode, settings] of Object.entries(MODES)) {
  test(`everything fits ${mode}`, async ({ app, page }) => {
    test.slow();
    await app.preset(settings);
    for (const [name, screen] of Object.entries(PHASES)) {
      await visit(app, screen);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        expect.soft(await page.evaluate(faults), `${name} at ${width}×${height}`).toEqual([]);
      }
    }
  });
}

test("on the narrowest phone, nothing is under 11 px and no word is broken", async ({ app, page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  await app.preset(MODES["with the coach and long names"]);
  for (const [name, screen] of Object.entries(PHASES)) {
    await visit(app, screen);
    expect.soft(await page.evaluate(faults, { tap: 0, mayScroll: name === "home" }), name).toEqual([]);
  }
});

test("a sentence shortens a very wide name only, and the panel's hook keeps it whole", async ({ app }) => {
  await app.preset({ names: LONG_NAMES });
  await app.open("/dice?moves=4");
  await expect(app.prompt).toContainText(LONG_NAMES[0]);
  await app.play("hold");
  await expect(app.prompt).toContainText(/^W{4}…/);
  await app.expectBoth("name", LONG_NAMES);
});

test("stacked accents in a name draw nothing outside its panel", async ({ app, page }) => {
  const topBarWith = async (name, roll) => {
    await app.openAfresh(`/dice?moves=${roll}&player1=${encodeURIComponent(name)}&player2=Bob`);
    await expect(app.field(1, "name")).toHaveText(name.slice(0, 3));
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.fonts.ready);
    return page.locator(".ways").screenshot();
  };
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await topBarWith(`Zq${"\u0301".repeat(60)}`, 4)).equals(await topBarWith("Zq", 5))).toBe(true);
});

test("the table keeps out of the safe-area insets", async ({ app, page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await (
    await context.newCDPSession(page)
  ).send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await visit(app, PHASES.fight);
  const [top, bottom] = [await app.button("new").boundingBox(), await app.button("attack").boundingBox()];
  expect(top.y).toBeGreaterThanOrEqual(47);
  expect(bottom.y + bottom.height).toBeLessThanOrEqual(844 - 34);
});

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

// The layout's promise, over a seeded sweep of sizes, languages, names, phases and settings.
// With SWEEP_SHOTS set to a folder, it also leaves a screenshot of each case there.
import { expect, test } from "./support/app.js";
import { faults } from "./support/faults.js";
import { PHASES, visit } from "./support/screens.js";

const SIZES_PER_SCREEN = 8;
const NAMES = [
  ["", ""],
  ["Marie-Christine Aude", "WWWWWWWWWWWWWWWWWWWW"],
  ["李".repeat(20), "Li"],
];

/** Park and Miller's generator, from 0 to 1. */
const generator = (seed) => () => (seed = (seed * 16807) % 2147483647) / 2147483647;

for (let seed = 1; seed <= 12; seed++) {
  const random = generator(seed * 123_456_789);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const settings = {
    language: seed % 3 ? "fr" : "en",
    names: pick(NAMES),
    coach: random() < 0.6,
    face_to_face: seed % 4 === 1,
  };
  const fontSize = seed > 9 ? [20, 24, 28][seed - 10] : 16;

  test(`sweep ${seed}: ${fontSize} px, ${JSON.stringify(settings)}`, async ({ app, page, context }) => {
    test.slow();
    await app.preset(settings);
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    for (const [name, screen] of Object.entries(PHASES).filter(([name]) => name !== "home")) {
      await page.setViewportSize({ width: 800, height: 800 });
      await visit(app, screen);
      for (let count = 0; count < SIZES_PER_SCREEN; count++) {
        // Small screens are the hard ones, so they come up most.
        const short = Math.round(280 * (2160 / 280) ** (random() ** 2.5));
        const long = Math.min(3840, Math.round(short * (1 + 1.4 * random())));
        const [width, height] = random() < 0.5 ? [short, long] : [long, short];
        await page.setViewportSize({ width, height });
        const found = await page.evaluate(faults, { tap: 0, mayScroll: fontSize > 16 });
        expect.soft(found, `${name} at ${width}×${height}`).toEqual([]);
        if (process.env.SWEEP_SHOTS && (count === 0 || found.length)) {
          await page.screenshot({ path: `${process.env.SWEEP_SHOTS}/${seed}-${name}-${width}x${height}.png` });
        }
      }
    }
  });
}

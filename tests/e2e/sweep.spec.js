// The layout's promise, over a seeded sweep of sizes, languages, names, phases and settings.
// Each screen is loaded once, and all the rest changes under it.
// With SWEEP_SHOTS set to a folder, it also leaves a screenshot of each case there.
import { expect, test } from "./support/app.js";
import { PHASES, visit } from "./support/screens.js";

const SIZES_PER_CASE = 8;
const NAMES = [
  ["", ""],
  ["Marie-Christine Aude", "WWWWWWWWWWWWWWWWWWWW"],
  ["李".repeat(20), "Li"],
];
/** The coach comes on for the last seven, and the last three have the browser's text enlarged. */
const CASES = Array.from({ length: 12 }, (_, at) => ({
  settings: { language: at % 3 === 2 ? "en" : "fr", face_to_face: at % 4 === 0 },
  names: NAMES[(at + Math.floor(at / 3)) % 3],
  coach: at >= 5,
  fontSize: [20, 24, 28][at - 9] ?? 16,
}));

/** Park and Miller's generator, from 0 to 1. */
const generator = (seed) => () => (seed = (seed * 16807) % 2147483647) / 2147483647;

function randomSize(random) {
  // Small screens are the hard ones, so they come up most.
  const short = Math.round(280 * (2160 / 280) ** (random() ** 2.5));
  const long = Math.min(3840, Math.round(short * (1 + 1.4 * random())));
  return random() < 0.5 ? { width: short, height: long } : { width: long, height: short };
}

for (const [name, [path, ...actions]] of Object.entries(PHASES).filter(([name]) => name !== "home")) {
  test(`${name} fits at any size, with any names and settings`, async ({ app, page, context }) => {
    // From its name, so that a new screen changes no other's sizes.
    const random = generator([...name].reduce((seed, letter) => (seed * 131 + letter.codePointAt(0)) % 2147483647, 1));
    const devtools = await context.newCDPSession(page);
    const isGame = /^\/(dice|arena)\?/.test(path);
    await app.presetPeople("Ann", "Bob");
    await visit(app, [isGame ? `${path}#player1=Ann&player2=Bob` : path, ...actions]);

    for (const [at, { settings, names, coach, fontSize }] of CASES.entries()) {
      if (coach && !CASES[at - 1].coach) await switchCoachOn(app);
      await app.change({ settings, names });
      if (isGame && names[0]) await expect(app.field(1, "name").first()).toHaveText(names[0]);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      for (let count = 0; count < SIZES_PER_CASE; count++) {
        const { width, height } = randomSize(random);
        if (process.env.SWEEP_SHOTS) await page.setViewportSize({ width, height });
        const found = await app.faultsAt({ width, height }, { tap: 0, mayScroll: fontSize > 16 });
        expect
          .soft(found, `${width}×${height}, ${JSON.stringify({ ...settings, coach, fontSize, names })}`)
          .toEqual([]);
        if (process.env.SWEEP_SHOTS && (count === 0 || found.length)) {
          await page.screenshot({ path: `${process.env.SWEEP_SHOTS}/${name}-${at}-${width}x${height}.png` });
        }
      }
    }
  });
}

/** A puzzle and a review have no such button. */
async function switchCoachOn(app) {
  await app.layOutAt(app.page.viewportSize());
  if (await app.button("coach").isVisible()) await app.play("coach");
  await app.page.locator("main [aria-busy]").first().waitFor({ state: "detached" });
}

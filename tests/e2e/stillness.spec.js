// Layout shift, as the browser scores it, over whole games. Even a shift that follows a click counts.
import { NEAR, SCATTERED, expect, test } from "./support/app.js";

/** Each game's link, the dice to load, and what to play before it is played out boldly. */
const GAMES = {
  Pig: ["/dice?target=50&start=30-30", [6, 6, 2, 1], ["roll", "roll", "hold", "roll", "roll"]],
  Classic: [`/arena?map=${NEAR}`, [], ["b1", "e2", "undo", "e2", "c1", "c2", "defend", "attack", "fight-it-out"]],
  "Dice duel": [`/arena?rules=duel&map=${NEAR}`, [2, 2, 6, 1], ["d1", "defend", "attack", "attack", "attack"]],
  "High tide": [`/arena?rules=tide&vs=easy&map=${SCATTERED}`, [], []],
};

function watchShifts() {
  window.shifts = [];
  const name = ({ node }) => `${node?.parentElement?.className} > ${node?.nodeName}.${node?.className}`;
  new PerformanceObserver((list) =>
    window.shifts.push(...list.getEntries().map((shift) => shift.sources.map(name).join())),
  ).observe({ type: "layout-shift" });
}

/** Each table plays Pig and one of the arena's rule sets. */
const TABLES = [
  [390, 844, "no-preference", "Dice duel", { language: "fr" }, ["Marie-Christine Aude", "Li"]],
  [360, 640, "reduce", "High tide", { language: "fr" }, ["Zoé", "Papa"]],
  [1280, 720, "reduce", "Classic", { language: "en" }, ["Ann", "Bob"]],
  [740, 360, "reduce", "Dice duel", { language: "fr", face_to_face: true }, ["Zoé", "Papa"]],
];

for (const [width, height, reducedMotion, rules, settings, names] of TABLES) {
  test(`nothing shifts during Pig or ${rules} at ${width}×${height}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width, height });
    await app.preset(settings);
    await app.presetPeople(...names);
    for (const name of ["Pig", rules]) {
      const [path, faces, opening] = GAMES[name];
      await app.open(path);
      await app.play("coach");
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      await page.evaluate(watchShifts);
      await app.loadDice(...faces);
      await app.play(...opening);
      await app.playToTheEnd();
      expect.soft([...new Set(await page.evaluate(() => window.shifts))], name).toEqual([]);
    }
  });
}

test("a weapon's damage keeps its box when another weapon takes its place", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`/arena?map=${NEAR}`);
  await page.evaluate(() => document.fonts.ready);
  const damage = app.cell("c1").locator(".damage");
  const before = await damage.boundingBox();
  await app.play("c1");
  await expect(damage).toHaveText("10");
  expect(await damage.boundingBox()).toEqual(before);
});

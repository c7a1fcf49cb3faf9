// Layout shift, as the browser scores it, over whole games. Even a shift that follows a click counts.
import { NEAR, SCATTERED, expect, test } from "./support/app.js";

/** Each game's link, the dice to load, and what to play before it is played out boldly. */
const GAMES = {
  Pig: ["/dice?target=50&moves=666666h66661", [2, 1], ["roll", "roll"]],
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

const TABLES = [
  [390, 844, { language: "fr", coach: true, names: ["Marie-Christine Aude", "Li"] }],
  [1280, 720, { language: "en", coach: true }],
  [740, 360, { language: "fr", face_to_face: true }],
];

for (const [motion, width, height, settings] of ["reduce", "no-preference"].flatMap((motion) =>
  TABLES.map((table) => [motion, ...table]),
)) {
  test(`nothing shifts during a game at ${width}×${height}, with ${motion === "reduce" ? "reduced" : "full"} motion`, async ({
    app,
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: motion });
    await page.setViewportSize({ width, height });
    await app.preset(settings);
    for (const [name, [path, faces, opening]] of Object.entries(GAMES)) {
      await app.openAfresh(path);
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      await page.evaluate(watchShifts);
      await app.loadDice(...faces);
      await app.play(...opening);
      await app.playToTheEnd();
      expect.soft([...new Set(await page.evaluate(() => window.shifts))], name).toEqual([]);
    }
  });
}

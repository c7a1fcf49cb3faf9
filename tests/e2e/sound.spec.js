import { NEAR, TIDE_DUE, expect, test } from "./support/app.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { notes: [], vibrations: 0, contexts: 0 });
    navigator.vibrate = () => ++window.vibrations;
    const slide = AudioParam.prototype.exponentialRampToValueAtTime;
    AudioParam.prototype.exponentialRampToValueAtTime = function (value, time) {
      if (value > 1) window.notes.push(value);
      return slide.call(this, value, time);
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts++;
      }
    };
    // A busy test machine must not make a sound late enough to be dropped.
    performance.now = () => window.now ?? 0;
  }),
);

/** The pitches heard for one click. */
async function hear(app, target) {
  await app.play(target);
  await app.page.waitForFunction(() => window.notes.length > 0);
  await app.page.waitForTimeout(100);
  return app.page.evaluate(() => window.notes.splice(0).join());
}

test("each kind of step has its own sound, and a vibration", async ({ app, page }) => {
  const sounds = [];
  for (const [path, faces, targets] of [
    [`/dice?target=50&moves=${"6".repeat(9)}`, [], ["hold"]],
    [TIDE_DUE, [], ["g7"]],
    ["/dice?target=50", [4, 1], ["roll", "hold", "roll"]],
    [
      `/arena?rules=duel&map=${NEAR}`,
      [3, 1, 6, 2],
      ["b1", "e2", "c1", "c2", "attack", "attack", "defend", "attack", "attack"],
    ],
  ]) {
    await app.openAfresh(path);
    await app.loadDice(...faces);
    for (const target of targets) sounds.push(await hear(app, target));
    expect(await page.evaluate(() => window.vibrations)).toBeGreaterThanOrEqual(targets.length);
  }
  // Only the two plain steps, to b1 and e2, sound alike.
  expect(new Set(sounds).size).toBe(sounds.length - 1);
});

test("nothing plays before the first gesture, or is kept for later", async ({ app, page }) => {
  await app.open(`/arena?vs=perfect&seat=1&map=${NEAR}`);
  expect(await page.evaluate(() => [window.contexts, window.vibrations])).toEqual([0, 0]);
  await app.play("coach");
  expect(await page.evaluate(() => window.notes)).toEqual([]);
});

test("a sound that can't start in time is dropped", async ({ app, page }) => {
  await app.open("/dice?moves=46");
  await page.evaluate(
    () => void (AudioContext.prototype.resume = () => new Promise((resolve) => (window.wake = resolve))),
  );
  await app.play("hold");
  await page.evaluate(() => ((window.now = 5000), window.wake()));
  expect(await page.evaluate(() => [window.contexts, window.notes])).toEqual([1, []]);
});

test("mute is remembered", async ({ app, page }) => {
  await app.open("/dice");
  await app.toggle("sound");
  await app.reload();
  await app.play("roll");
  expect(await page.evaluate(() => [window.contexts, window.vibrations])).toEqual([0, 0]);
});

test("an audio context that stays interrupted is replaced", async ({ app, page }) => {
  await app.open("/dice?moves=46");
  await hear(app, "hold");
  await page.evaluate(() => Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" }));
  await hear(app, "roll");
  expect(await page.evaluate(() => window.contexts)).toBeGreaterThan(1);
});

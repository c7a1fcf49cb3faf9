// @ts-check
import { beside, heading, ms, row } from "./report.js";
import { READY, host, inTurn, median, newSession, previous, repeat, untilCached } from "./session.js";
import { KINDS_OF_WORK, breakdown, traced } from "./trace.js";

const RUNS = 3;
/** The first paint varies most, and takes little time to measure. */
const PAINTS = 7;
/** When a person presses a game on Home, in ms. The wasm is then on its way. */
const EARLY = 1400;

/** The first paint of anything but a background, which is Home or the empty table. @param {string} path */
async function firstContent(path) {
  const { page, close } = await newSession({ throttled: true });
  await page.goto(path, { waitUntil: "commit" });
  /** @type {Promise<number>} */
  const painted = page.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) =>
          list.getEntriesByName("first-contentful-paint").forEach((paint) => resolve(paint.startTime)),
        ).observe({ type: "paint", buffered: true }),
      ),
  );
  return painted.finally(close);
}

/** @type {(on: { origin: string }, path: string) => Promise<{ first: number, wasm: number, later: number }>} */
async function visits(on, path) {
  const { page, close } = await newSession({ throttled: true, on });
  const visit = () => page.goto(path).then(() => page.evaluate(() => playable));
  const first = await visit();
  const wasm = await page.evaluate(() => {
    const download = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
    return download ? download.startTime + download.duration : NaN;
  });
  await untilCached(page);
  const later = median([await visit(), await visit(), await visit()]);
  await close();
  return { first, wasm, later };
}

/** @type {(on: { origin: string }, path: string) => Promise<string[]>} */
async function laterVisitsWork(on, path) {
  const { page, close } = await newSession({ throttled: true, on });
  const visit = () => page.goto(path).then(() => page.evaluate(() => playable));
  await visit();
  await untilCached(page);
  return breakdown(await traced(page, () => repeat(RUNS, visit)).finally(close), RUNS);
}

/** From asking for Home until Pig can be played. @param {{ origin: string }} on */
async function earlyPress(on) {
  const { page, close } = await newSession({ throttled: true, on });
  await page.goto("/", { waitUntil: "commit" });
  const { asked, x, y } = await page.evaluate(async (early) => {
    await new Promise((resolve) => setTimeout(resolve, early - performance.now()));
    const link = /** @type {Element} */ (document.querySelector('#splash a[href="/dice"]'));
    const { x, y, width, height } = link.getBoundingClientRect();
    return { asked: performance.timeOrigin, x: x + width / 2, y: y + height / 2 };
  }, EARLY);
  await page.mouse.click(x, y);
  // The latest release loads another page, whose clock starts again.
  await page.waitForFunction((ready) => document.querySelector(ready), READY, { polling: 500 });
  return (await page.evaluate(async () => performance.timeOrigin + (await playable)).finally(close)) - asked;
}

/** @param {{ origin: string }} on */
async function ownAddress(on) {
  const { page, close } = await newSession({ throttled: true, on });
  await page.goto("/dice/");
  return page.evaluate(() => playable).finally(close);
}

export async function loading() {
  // The hosts compress each file once, which no timed visit should wait for.
  for (const on of [host, previous]) {
    const { page, close } = await newSession({ on });
    await page.goto("/dice/");
    await untilCached(page).finally(close);
  }

  heading("First content", "This build", "A bare page", "Ratio");
  const pages = ["/", "/dice/", "/arena/"];
  const [bare, ...times] = await inTurn(
    PAINTS,
    ["/blog/", ...pages].map((path) => () => firstContent(path)),
  );
  pages.forEach((path, index) => row(path, ...beside(times[index], bare)));

  heading("A move can be played", "This build", "Latest release", "Ratio", "Wasm arrived at");
  for (const path of ["/dice/", "/arena/"]) {
    /** @type {Awaited<ReturnType<typeof visits>>[][]} */
    const runs = [];
    while (runs.length < RUNS) runs.push([await visits(host, path), await visits(previous, path)]);
    /** @param {"first" | "wasm" | "later"} field */
    const both = (field) =>
      /** @type {[number, number]} */ ([0, 1].map((site) => median(runs.map((run) => run[site][field]))));
    row(`${path}, first visit`, ...beside(...both("first")), both("wasm").map(ms).join(" against "));
    row(`${path}, later`, ...beside(...both("later")), "");
  }

  heading(`Pig pressed on Home at ${ms(EARLY)}`, "Ready after", "By its own address", "Ratio (aim: 1.1×)");
  for (const [name, on] of Object.entries({ "This build": host, "Latest release": previous })) {
    const [pressed, direct] = await inTurn(RUNS, [() => earlyPress(on), () => ownAddress(on)]);
    row(name, ...beside(pressed, direct));
  }

  heading("Work for a later visit, against the latest release", ...KINDS_OF_WORK);
  for (const path of ["/dice/", "/arena/"]) {
    const [now, before] = [await laterVisitsWork(host, path), await laterVisitsWork(previous, path)];
    row(path, ...now.map((time, kind) => `${time} against ${before[kind]}`));
  }
}

export async function puzzles() {
  heading("Ready to play, cached", "Puzzle", "New Classic game", "Ratio");
  const { page, close } = await newSession({ throttled: true });
  await page.goto("/");
  await untilCached(page);
  const paths = ["/arena/?rules=classic", "/puzzles/?n=60", "/puzzles/?day=2027-03-28"];
  const [classic, ...times] = await inTurn(
    PAINTS,
    paths.map((path) => () => page.goto(path).then(() => page.evaluate(() => playable))),
  );
  times.forEach((time, index) => row(paths[index + 1], ...beside(time, classic)));
  await close();
}

// @ts-check
import { beside, heading, ms, row } from "./report.js";
import { inTurn, median, newSession, repeat, untilCached } from "./session.js";

const RUNS = 3;
/** The first paint varies most, and takes little time to measure. */
const PAINTS = 5;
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

/** When a move can be played, at a first visit and once cached. @param {string} path */
async function visits(path) {
  const { page, close } = await newSession({ throttled: true });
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

/** From asking for Home until Pig can be played. */
async function earlyPress() {
  const { page, close } = await newSession({ throttled: true });
  await page.goto("/", { waitUntil: "commit" });
  const { x, y } = await page.evaluate(async (early) => {
    await new Promise((resolve) => setTimeout(resolve, early - performance.now()));
    const link = /** @type {Element} */ (document.querySelector('#splash a[href="/dice"]'));
    const { x, y, width, height } = link.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, EARLY);
  await page.mouse.click(x, y);
  return page.evaluate(() => playable).finally(close);
}

export async function loading() {
  // The host compresses each file once, which no timed visit should wait for.
  const { page, close } = await newSession();
  await page.goto("/dice/");
  await untilCached(page).finally(close);

  heading("Until", "Time", "Baseline", "Ratio", "The baseline is");
  const pages = ["/", "/dice/", "/arena/"];
  const [bare, ...times] = await inTurn(
    PAINTS,
    ["/blog/", ...pages].map((path) => () => firstContent(path)),
  );
  pages.forEach((path, index) => row(`${path} shows`, ...beside(times[index], bare), "A bare page"));

  for (const path of ["/dice/", "/arena/"]) {
    const runs = await repeat(RUNS, () => visits(path));
    /** @param {"first" | "wasm" | "later"} field */
    const typical = (field) => median(runs.map((run) => run[field]));
    row(`A move at ${path}, first visit`, ...beside(typical("first"), typical("wasm")), "The wasm's arrival");
    row(`A move at ${path}, later visits`, ...beside(typical("later"), bare), "A bare page");
    if (path !== "/dice/") continue;
    const pressed = median(await repeat(RUNS, earlyPress));
    row(`A move at ${path}, pressed on Home at ${ms(EARLY)}`, ...beside(pressed, typical("first")), "Its own address");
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

// @ts-check
import { nextChoice } from "../../tests/e2e/support/app.js";
import { heading, row } from "./report.js";
import { click, newSession, repeat } from "./session.js";

/** Runs in the page. Nobody is watching, so the pauses between steps are cut out. */
function hurry() {
  const wait = setTimeout;
  /** @type {any} */ (window).setTimeout = (/** @type {() => void} */ action, delay = 0) =>
    wait(action, delay < 2000 ? 0 : delay);
}

/** Runs in the page. @param {number} count */
async function playGames(count) {
  const press = async (/** @type {string} */ target) => {
    /** @type {HTMLElement} */ (document.querySelector(`[data-action=${target}], [data-cell=${target}]`)).click();
    await new Promise((resolve) => setTimeout(resolve));
    await when("main:not([data-busy])");
  };
  for (let game = 0; game < count; game++) {
    while (!document.querySelector("[data-winner]")) await press(nextChoice());
    await press("rematch");
  }
}

/** Runs in the page. */
async function wasmMemory() {
  const glue = await import(document.getElementById("app-glue")?.getAttribute("src") ?? "");
  const memory = Object.values(await glue.default()).find((item) => item instanceof WebAssembly.Memory);
  return memory?.buffer.byteLength ?? NaN;
}

/** The engine is still compiling during the first games, which the heap counts. */
const STOPS = [10, 50, 100];

/** @param {string} path */
async function playAll(path) {
  const { page, devtools, close } = await newSession();
  await devtools.send("Performance.enable");
  const metrics = async () =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  await page.addInitScript(`window.nextChoice = ${nextChoice}`);
  await page.addInitScript(hurry);
  await page.goto(path);
  await page.evaluate(() => playable);
  await click(page, "coach");
  const rows = [];
  let last = { games: 0, heap: 0 };
  for (const games of STOPS) {
    await page.evaluate(playGames, games - last.games);
    // The timers that weren't hurried run out.
    await page.waitForTimeout(3500);
    await repeat(2, () => devtools.send("HeapProfiler.collectGarbage"));
    const { JSHeapUsedSize: heap, Nodes: nodes, TaskDuration: busy } = await metrics();
    await page.waitForTimeout(2000);
    const idle = ((await metrics()).TaskDuration - busy) * 1000;
    const sizes = [await page.evaluate(wasmMemory), heap].map((bytes) => `${(bytes / 1e6).toFixed(2)} MB`);
    const growth = last.games ? `${((heap - last.heap) / (games - last.games) / 1000).toFixed(1)} kB` : "";
    rows.push([path, `${games}`, ...sizes, growth, `${nodes}`, `${idle.toFixed(1)} ms`]);
    last = { games, heap };
  }
  await close();
  return rows;
}

export async function memory() {
  heading(
    "With the coach on",
    "Games",
    "Wasm memory",
    "JavaScript heap",
    "Growth a game",
    "DOM nodes",
    "Work, 2 s idle",
  );
  // Nothing here is timed by the clock, so the two can share the machine.
  const games = await Promise.all(["/dice/?target=50", "/arena/"].map(playAll));
  for (const cells of games.flat()) row(...cells);
}

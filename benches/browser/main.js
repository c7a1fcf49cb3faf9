// @ts-check
// Measures the release build in Chromium and prints Markdown. Run it with scripts/bench.
import { execFileSync } from "node:child_process";
import { nextChoice } from "../../tests/e2e/support/app.js";
import { weigh } from "../../tests/e2e/support/weight.js";
import { READY, SITE, browser, host, median, newSession, repeat } from "./session.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
/** @param {string[]} cells */
const heading = (...cells) => (console.log(), row(...cells), row(...cells.map(() => "---")));
/** @param {number} time */
const ms = (time) => `${Math.round(time)} ms`;

function weight() {
  heading("File", "After brotli");
  const sizes = Object.entries(weigh(SITE));
  for (const [file, size] of [
    ...sizes,
    /** @type {const} */ (["Total", sizes.reduce((sum, [, size]) => sum + size, 0)]),
  ]) {
    row(file, `${(size / 1000).toFixed(1)} kB`);
  }
}

async function loading() {
  heading("First move playable", "Cold", "Cached");
  for (const path of ["/dice/", "/arena/"]) {
    const runs = await repeat(5, async () => {
      const { page, close } = await newSession({ throttled: true });
      const visit = () => page.goto(path).then(() => page.evaluate(() => playable));
      const cold = await visit();
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      const cached = await visit();
      await close();
      return { cold, cached };
    });
    row(path, ms(median(runs.map((run) => run.cold))), ms(median(runs.map((run) => run.cached))));
  }
}

/**
 * Clicks by coordinates, so that Playwright's own checks add no task to the page.
 * @param {Page} page
 * @param {string} target A button's action or a cell.
 */
async function click(page, target) {
  const [x, y] = await page.evaluate((target) => {
    const box = /** @type {Element} */ (
      document.querySelector(`[data-action=${target}], [data-cell=${target}]`)
    ).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }, target);
  await page.mouse.move(x, y);
  await page.waitForTimeout(150);
  await page.mouse.click(x, y, { delay: 60 });
  await page.evaluate((ready) => when(ready), READY);
  await page.waitForTimeout(150);
}

function observeInputsAndShifts() {
  Object.assign(window, { observed: { inputs: [], shift: 0 } });
  /** @type {(type: string, note: (entry: any) => void) => void} */
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(
      /** @type {PerformanceObserverInit} */ ({ type, buffered: type !== "event", durationThreshold: 16 }),
    );
  observe("event", (entry) => entry.name === "click" && observed.inputs.push(entry.duration));
  observe("layout-shift", (entry) => entry.hadRecentInput || (observed.shift += entry.value));
}

/** @param {Buffer} trace */
function tasksIn(trace) {
  /** @type {{ name: string, pid: number, tid: number, dur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const mains = new Set(
    events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid}:${tid}`),
  );
  return events
    .filter(({ name, pid, tid }) => name === "RunTask" && mains.has(`${pid}:${tid}`))
    .map(({ dur = 0 }) => dur / 1000);
}

async function playing() {
  await playEachGame(true);
  await playEachGame(false);
}

/** @param {boolean} throttled */
async function playEachGame(throttled) {
  heading(
    `A game, then Rematch, ${throttled ? "throttled" : "unthrottled"}`,
    "Input to paint, median",
    "Worst",
    "Longest task",
    "Tasks over 50 ms",
    "Layout shift",
    "Rematch",
  );
  for (const [name, path, coach] of [
    ["Dice", "/dice/?target=50"],
    ["Classic", "/arena/"],
    ["Dice duel, against Perfect, with the coach", "/arena/?rules=duel&vs=perfect", "coach"],
  ]) {
    const { page, close } = await newSession({ throttled, animated: true });
    await page.goto(path);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.evaluate(() => playable);
    if (coach) await click(page, coach);
    await page.evaluate(observeInputsAndShifts);
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    let clicks = 1;
    for (; await page.evaluate(() => !document.querySelector("[data-winner]")); clicks++) {
      await click(page, await page.evaluate(nextChoice));
    }
    await page.waitForTimeout(2500);
    const rematch = page.evaluate(async () => {
      await new Promise((resolve) => addEventListener("click", resolve, { capture: true, once: true }));
      const clicked = performance.now();
      return (await when("main:not([data-winner])")) - clicked;
    });
    await click(page, "rematch");
    const tasks = tasksIn(await browser.stopTracing());
    const { inputs, shift } = await page.evaluate(() => observed);
    // The browser reports no input under 16 ms.
    const all = [...inputs, ...Array(Math.max(0, clicks - inputs.length)).fill(16)];
    const long = `${tasks.filter((task) => task > 50).length} in ${clicks} clicks`;
    row(
      name,
      ms(median(all)),
      ms(Math.max(...all)),
      ms(tasks.reduce((a, b) => Math.max(a, b))),
      long,
      shift.toFixed(4),
      ms(await rematch),
    );
    await close();
  }
}

/**
 * Switches the coach on, and returns the time spent in the solver's slices until its first remark.
 * @param {Page} page
 */
const timeCoach = (page) =>
  page.evaluate(async () => {
    /** @type {HTMLElement} */ (document.querySelector("[data-action=coach]")).click();
    await when(".coach:not([aria-busy])");
    return observed.solving;
  });

/** The app runs its slices from a message port, and nothing else from one. */
function timeSlices() {
  Object.assign(window, { observed: { solving: 0 } });
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(/** @type {() => void} */ runSlice) {
      this.addEventListener("message", () => {
        const start = performance.now();
        runSlice();
        observed.solving += performance.now() - start;
      });
      this.start();
    },
  });
}

async function solvers() {
  heading("Solver", "Native", "Wasm, first run", "Ratio", "Wasm, 4× throttled");
  /** @type {{ name: string, path: string, ms: number }[]} */
  const natives = JSON.parse(
    execFileSync("cargo", ["bench", "--quiet", "--bench", "solvers", "--", "--json"], { encoding: "utf8" }),
  );
  for (const { name, path, ms: native } of natives) {
    /** @param {boolean} throttled */
    const time = async (throttled) => {
      const { page, close } = await newSession({ throttled });
      await page.addInitScript(timeSlices);
      await page.goto(`/${path}`);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      await page.waitForTimeout(500);
      return timeCoach(page).finally(close);
    };
    const [wasm, throttled] = [median(await repeat(5, () => time(false))), median(await repeat(3, () => time(true)))];
    row(name, ms(native), ms(wasm), `${(wasm / native).toFixed(1)}×`, ms(throttled));
  }
}

/** The least that solving in a worker would cost instead of slices: starting one and compiling the wasm in it. */
async function worker() {
  const body =
    "onmessage = async ({ data: [glue, wasm] }) => { await import(glue); await WebAssembly.compileStreaming(fetch(wasm)); postMessage(0) }";
  host.quirk = ({ pathname }) =>
    pathname === "/probe.js" ? { headers: { "Content-Type": "text/javascript" }, body } : undefined;
  const times = await repeat(5, async () => {
    const { page, close } = await newSession({});
    await page.goto("/dice/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const time = page.evaluate(async () => {
      const [start, worker] = [performance.now(), new Worker("/probe.js", { type: "module" })];
      worker.postMessage(["app-glue", "app-wasm"].map((id) => document.getElementById(id)?.getAttribute("href")));
      await new Promise((resolve) => (worker.onmessage = resolve));
      return performance.now() - start;
    });
    return time.finally(close);
  });
  console.log(`\nStarting a worker with the same wasm, unthrottled and before any solving: ${ms(median(times))}.`);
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

async function memory() {
  heading("With the coach on", "Games", "Wasm memory", "JavaScript heap", "DOM nodes", "Main thread, 5 s idle");
  for (const path of ["/dice/?target=50", "/arena/"]) {
    const { page, devtools, close } = await newSession({});
    await devtools.send("Performance.enable");
    const metrics = async () =>
      Object.fromEntries(
        (await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
      );
    await page.addInitScript(`window.nextChoice = ${nextChoice}`);
    await page.goto(path);
    await page.evaluate(() => playable);
    await click(page, "coach");
    for (const [more, total] of [
      [10, 10],
      [90, 100],
    ]) {
      await page.evaluate(playGames, more);
      await page.waitForTimeout(3500);
      await repeat(2, () => devtools.send("HeapProfiler.collectGarbage"));
      const wasm = await page.evaluate(async () => {
        const glue = await import(document.getElementById("app-glue")?.getAttribute("href") ?? "");
        return (await glue.default()).memory.buffer.byteLength;
      });
      const before = await metrics();
      await page.waitForTimeout(5000);
      const idle = ((await metrics()).TaskDuration - before.TaskDuration) * 1000;
      row(
        path,
        `${total}`,
        ...[wasm, before.JSHeapUsedSize].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`),
        `${before.Nodes}`,
        `${idle.toFixed(1)} ms`,
      );
    }
    await close();
  }
}

const chosen = process.argv.slice(2);
try {
  console.log(`Chromium ${browser.version()}`);
  for (const part of [weight, loading, playing, solvers, worker, memory]) {
    if (chosen.length === 0 || chosen.includes(part.name)) await part();
  }
} finally {
  await browser.close();
  host.stop();
}

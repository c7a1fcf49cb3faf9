// @ts-check
import { execFileSync } from "node:child_process";
import { heading, ms, row } from "./report.js";
import { host, median, newSession, repeat, untilCached } from "./session.js";

/** @typedef {import("@playwright/test").Page} Page */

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

export async function solvers() {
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
      await untilCached(page);
      await page.waitForTimeout(500);
      return timeCoach(page).finally(close);
    };
    const [wasm, throttled] = [median(await repeat(5, () => time(false))), median(await repeat(3, () => time(true)))];
    row(name, ms(native), ms(wasm), `${(wasm / native).toFixed(1)}×`, ms(throttled));
  }
}

/** The least that solving in a worker would cost instead of slices: starting one and compiling the wasm in it. */
export async function worker() {
  const body = "onmessage = async ({ data }) => { await WebAssembly.compileStreaming(fetch(data)); postMessage(0) }";
  host.quirk = ({ pathname }) =>
    pathname === "/probe.js" ? { headers: { "Content-Type": "text/javascript" }, body } : undefined;
  const times = await repeat(5, async () => {
    const { page, close } = await newSession({});
    await page.goto("/dice/");
    await untilCached(page);
    const time = page.evaluate(async () => {
      const [start, worker] = [performance.now(), new Worker("/probe.js", { type: "module" })];
      worker.postMessage(performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"))?.name);
      await new Promise((resolve) => (worker.onmessage = resolve));
      return performance.now() - start;
    });
    return time.finally(close);
  });
  console.log(`\nStarting a worker with the same wasm, unthrottled and before any solving: ${ms(median(times))}.`);
}

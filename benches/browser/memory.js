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

export async function memory() {
  heading("With the coach on", "Games", "Wasm memory", "JavaScript heap", "DOM nodes", "Main thread, 5 s idle");
  for (const path of ["/dice/?target=50", "/arena/"]) {
    const { page, devtools, close } = await newSession({});
    await devtools.send("Performance.enable");
    const metrics = async () =>
      Object.fromEntries(
        (await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
      );
    await page.addInitScript(`window.nextChoice = ${nextChoice}`);
    await page.addInitScript(hurry);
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
        const glue = await import(document.getElementById("app-glue")?.getAttribute("src") ?? "");
        return (
          Object.values(await glue.default()).find((item) => item instanceof WebAssembly.Memory)?.buffer.byteLength ??
          NaN
        );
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

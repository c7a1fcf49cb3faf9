// @ts-check
import { SCATTERED as MAP, nextChoice } from "../../tests/e2e/support/app.js";
import { beside, heading, ms, row } from "./report.js";
import { browser, click, host, median, newSession, previous, untilCached } from "./session.js";

const GAMES = [
  ["Pig", "/dice/?target=50"],
  ["Classic", `/arena/?map=${MAP}`],
  ["Dice duel, against Perfect, coach on", `/arena/?rules=duel&vs=perfect&map=${MAP}`, "coach"],
];

/** Both builds get the same dice. */
function loadDice() {
  let state = 7;
  /** @type {any} */ (crypto).getRandomValues = (/** @type {Uint8Array} */ bytes) => {
    bytes.forEach((_, index) => (bytes[index] = (state = (state * 16807) % 2147483647) >> 8));
    return bytes;
  };
}

function observeInputsAndShifts() {
  Object.assign(window, { observed: { inputs: [], shift: 0 } });
  /** @type {(type: string, note: (entry: any) => void) => void} */
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(
      /** @type {PerformanceObserverInit} */ ({ type, durationThreshold: 16 }),
    );
  observe("event", (entry) => entry.name === "click" && observed.inputs.push(entry.duration));
  // Even those that follow a click, which the usual score forgives.
  observe("layout-shift", (entry) => (observed.shift += entry.value));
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

/** @type {(on: { origin: string }, path: string, first?: string) => Promise<{ inputs: number[], long: number, shift: number }>} */
async function play(on, path, first) {
  const { page, close } = await newSession({ throttled: true, animated: true, on });
  await page.goto(path);
  await untilCached(page);
  await page.evaluate(() => playable);
  if (first) await click(page, first);
  await page.evaluate(loadDice);
  await page.evaluate(observeInputsAndShifts);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  let clicks = 0;
  for (; await page.evaluate(() => !document.querySelector("[data-winner]")); clicks++)
    await click(page, await page.evaluate(nextChoice));
  const long = tasksIn(await browser.stopTracing()).filter((task) => task > 50).length;
  const { inputs, shift } = await page.evaluate(() => observed);
  await close();
  // The browser reports no input under 16 ms.
  return { inputs: [...inputs, ...Array(Math.max(0, clicks - inputs.length)).fill(16)], long, shift };
}

export async function playing() {
  heading("Input to paint", "This build", "Latest release", "Ratio", "Worst", "Tasks over 50 ms", "Layout shift");
  for (const [name, path, first] of GAMES) {
    const both = [await play(host, path, first), await play(previous, path, first)];
    /** @param {(run: (typeof both)[0]) => string | number} figure */
    const against = (figure) => both.map(figure).join(" against ");
    row(
      name,
      ...beside(median(both[0].inputs), median(both[1].inputs)),
      against((run) => ms(Math.max(...run.inputs))),
      against((run) => run.long),
      against((run) => run.shift.toFixed(4)),
    );
  }
}

// @ts-check
import { SCATTERED as MAP, map, nextChoice } from "../../tests/e2e/support/app.js";
import { beside, heading, ms, row } from "./report.js";
import { click, host, median, newSession, untilCached } from "./session.js";
import { KINDS_OF_WORK, breakdown, longTasks, traced } from "./trace.js";

/** Runs in the page: the reachable cell farthest from the opponent, so that no fight begins. */
function keepAway() {
  const cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-cell]")]);
  const mover = document.querySelector("main")?.dataset.turn;
  const other = cells.findIndex(({ dataset }) => dataset.occupant && dataset.occupant !== mover);
  /** @param {HTMLElement} cell */
  const distance = (cell, at = cells.indexOf(cell)) =>
    Math.abs((at % 10) - (other % 10)) + Math.abs(Math.floor(at / 10) - Math.floor(other / 10));
  const reachable = cells.filter((cell) => cell.hasAttribute("data-reachable"));
  return reachable.sort((a, b) => distance(b) - distance(a))[0]?.dataset.cell ?? "attack";
}

/** @typedef {{ name: string, path: string, choose: () => string, clicks: number, coach?: boolean }} Game */

/** @type {Game[]} */
const GAMES = [
  { name: "A roll or a hold", path: "/dice/?target=200", choose: nextChoice, clicks: 19 },
  { name: "An arena move", path: `/arena/?map=${MAP}`, choose: keepAway, clicks: 25 },
  { name: "A blow", path: `/arena/?map=${map("1oo2")}&moves=c1`, choose: nextChoice, clicks: 13 },
  { name: "A move, with the coach", path: `/arena/?rules=duel&map=${MAP}`, choose: keepAway, clicks: 13, coach: true },
];

/** Every run gets the same dice. */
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

/** The least that a page can do for a click: change one number. */
const BARE_BUTTON = {
  headers: { "Content-Type": "text/html" },
  body: `<link rel="icon" href="data:,"><main data-phase="play">
    <button data-action="roll" onclick="this.textContent++">0</button></main>`,
};

/** The browser reports no input under 16 ms. @type {(reported: number[], clicks: number) => number[]} */
const allInputs = (reported, clicks) => [...reported, ...Array(Math.max(0, clicks - reported.length)).fill(16)];

async function bareButton() {
  const clicks = 19;
  host.quirk = ({ pathname }) => (pathname === "/button/" ? BARE_BUTTON : undefined);
  const { page, close } = await newSession({ throttled: true });
  await page.goto("/button/");
  await page.evaluate(observeInputsAndShifts);
  for (let count = 0; count < clicks; count++) await click(page, "roll");
  return median(allInputs(await page.evaluate(() => observed.inputs).finally(close), clicks));
}

/** Lays the table, with its animations and its sound. @param {Game} game */
async function sitDown({ path, choose, clicks, coach }) {
  const { page, close } = await newSession({ throttled: true, animated: true });
  await page.goto(path);
  await untilCached(page);
  await page.evaluate(() => playable);
  if (coach) await click(page, "coach");
  await page.evaluate(loadDice);
  const play = async () => {
    for (let count = 0; count < clicks; count++) await click(page, await page.evaluate(choose));
  };
  return { page, play, close };
}

export async function playing() {
  heading("Input to paint", "Median", "A bare button", "Ratio", "Worst", "Layout shift");
  const bare = await bareButton();
  for (const game of GAMES) {
    const { page, play, close } = await sitDown(game);
    await page.evaluate(observeInputsAndShifts);
    await play();
    const { inputs, shift } = await page.evaluate(() => observed).finally(close);
    const times = allInputs(inputs, game.clicks);
    row(game.name, ...beside(median(times), bare), ms(Math.max(...times)), shift.toFixed(4));
  }
}

/** Apart from the timings, which tracing would slow. */
export async function profile() {
  heading("Work for each click, animation included", ...KINDS_OF_WORK, "Tasks over 50 ms");
  for (const game of GAMES) {
    const { page, play, close } = await sitDown(game);
    const slices = await traced(page, play).finally(close);
    row(game.name, ...breakdown(slices, game.clicks), `${longTasks(slices)}`);
  }
}

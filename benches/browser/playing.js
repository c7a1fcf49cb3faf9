// @ts-check
import { SCATTERED as MAP, nextChoice } from "../../tests/e2e/support/app.js";
import { beside, heading, ms, row } from "./report.js";
import { click, host, median, newSession, previous, repeat, untilCached } from "./session.js";
import { KINDS_OF_WORK, breakdown, longTasks, traced } from "./trace.js";

/** The browser rounds each time to 8 ms, so one game's median is too coarse. */
const ROUNDS = 3;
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

/** The least that a page can do for a click: change one number. */
const BARE_BUTTON = {
  headers: { "Content-Type": "text/html" },
  body: `<link rel="icon" href="data:,"><main data-phase="play">
    <button data-action="roll" onclick="this.textContent++">0</button></main>`,
};

/** The browser reports no input under 16 ms. @type {(reported: number[], clicks: number) => number[]} */
const allInputs = (reported, clicks) => [...reported, ...Array(Math.max(0, clicks - reported.length)).fill(16)];

async function bareButton() {
  const clicks = 15;
  host.quirk = ({ pathname }) => (pathname === "/button/" ? BARE_BUTTON : undefined);
  const { page, close } = await newSession({ throttled: true });
  await page.goto("/button/");
  await page.evaluate(observeInputsAndShifts);
  for (let count = 0; count < clicks; count++) await click(page, "roll");
  return median(allInputs(await page.evaluate(() => observed.inputs).finally(close), clicks));
}

/** @param {{ origin: string }} on @param {string} path @param {string} [first] */
async function play(on, path, first) {
  const { page, close } = await newSession({ throttled: true, animated: true, on });
  await page.goto(path);
  await untilCached(page);
  await page.evaluate(() => playable);
  if (first) await click(page, first);
  await page.evaluate(loadDice);
  await page.evaluate(observeInputsAndShifts);
  let clicks = 0;
  const slices = await traced(page, async () => {
    for (; await page.evaluate(() => !document.querySelector("[data-phase=over]")); clicks++)
      await click(page, await page.evaluate(nextChoice));
  });
  const { inputs, shift } = await page.evaluate(() => observed);
  await close();
  return { inputs: allInputs(inputs, clicks), long: longTasks(slices), shift, work: breakdown(slices, clicks) };
}

/** Every input of several games, with the other figures of the last. @param {Awaited<ReturnType<typeof play>>[]} games */
const pooled = (games) => ({ ...games[games.length - 1], inputs: games.flatMap((game) => game.inputs) });

export async function playing() {
  const profile = [];
  heading("Input to paint", "This build", "Latest release", "Ratio", "Worst", "Tasks over 50 ms", "Layout shift");
  for (const [name, path, first] of GAMES) {
    const rounds = await repeat(ROUNDS, async () => [await play(host, path, first), await play(previous, path, first)]);
    const both = [0, 1].map((site) => pooled(rounds.map((round) => round[site])));
    /** @param {(run: (typeof both)[0]) => string | number} figure */
    const against = (figure) => both.map(figure).join(" against ");
    row(
      name,
      ...beside(median(both[0].inputs), median(both[1].inputs)),
      against((run) => ms(Math.max(...run.inputs))),
      against((run) => run.long),
      against((run) => run.shift.toFixed(4)),
    );
    profile.push([name, ...KINDS_OF_WORK.map((_, kind) => against((run) => run.work[kind]))]);
  }
  console.log(`\nA bare button that changes one number: ${ms(await bareButton())}.`);
  heading("Work for each click, animation included", ...KINDS_OF_WORK);
  for (const cells of profile) row(...cells);
}

// @ts-check
// Where the page's main thread spends its time, from Chromium's own trace.
import { ms } from "./report.js";
import { browser } from "./session.js";

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur: number, args: { name?: string } }} Slice */

/** The trace's names for each kind of work. What none of them covers is the browser's own. */
const KINDS = {
  Script: ["FunctionCall", "EvaluateScript", "v8.evaluateModule", "RunMicrotasks"],
  "Style and layout": ["UpdateLayoutTree", "Layout"],
  Paint: ["PrePaint", "Paint", "Layerize", "Commit"],
  Browser: ["RunTask"],
};
export const KINDS_OF_WORK = Object.keys(KINDS);

const kindOf = new Map(Object.entries(KINDS).flatMap(([kind, names]) => names.map((name) => [name, kind])));

/**
 * The main thread's slices while `act` runs, each before those inside it.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} act
 */
export async function traced(page, act) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];
  await browser.startTracing(page, { categories });
  await act();
  /** @type {Slice[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const thread = (/** @type {Slice} */ { pid, tid }) => `${pid}:${tid}`;
  const mains = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(thread));
  return events
    .filter((event) => event.dur && kindOf.has(event.name) && mains.has(thread(event)))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
}

/** @param {Slice[]} slices */
export const longTasks = (slices) => slices.filter(({ name, dur }) => name === "RunTask" && dur > 50_000).length;

/** The time in each kind of work, divided by `count`, as table cells. @type {(slices: Slice[], count: number) => string[]} */
export function breakdown(slices, count) {
  const totals = new Map(KINDS_OF_WORK.map((kind) => [kind, 0]));
  /** @type {(slice: Slice, time: number) => void} */
  const add = ({ name }, time) => {
    const kind = kindOf.get(name) ?? "";
    totals.set(kind, (totals.get(kind) ?? 0) + time);
  };
  /** @type {Slice[]} */
  let open = [];
  for (const slice of slices) {
    open = open.filter(({ ts, dur }) => ts + dur > slice.ts);
    const parent = open.at(-1);
    if (parent) add(parent, -slice.dur);
    add(slice, slice.dur);
    open.push(slice);
  }
  return [...totals.values()].map((time) => ms(time / 1000 / count));
}

// @ts-check
// A phone-sized Chromium page on a local host that compresses as a real one would.
import { hash } from "node:crypto";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../../tests/e2e/support/server.js";

export const READY = "main[data-phase]:not([data-busy])";

const compressed = new Map();

export const host = await serve();
/** @param {{ body?: Buffer | string, headers?: object }} answer */
host.encode = (answer) => {
  if (!answer.body) return answer;
  const key = hash("sha1", answer.body);
  if (!compressed.has(key)) compressed.set(key, brotliCompressSync(answer.body));
  return { ...answer, headers: { ...answer.headers, "Content-Encoding": "br" }, body: compressed.get(key) };
};

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/**
 * A page in a profile of its own. `throttled` applies Lighthouse's mobile settings.
 * @param {{ throttled?: boolean, animated?: boolean }} [options]
 */
export async function newSession({ throttled = false, animated = false } = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    reducedMotion: animated ? "no-preference" : "reduce",
    baseURL: host.origin,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  if (throttled) {
    // A new window draws its own toolbar first, on the same cores.
    await page.waitForTimeout(500);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  // `when` gives the time at which a selector first matches, and `playable` that of the first playable frame.
  await page.addInitScript((ready) => {
    /** @param {string} selector */
    const when = (selector) =>
      new Promise((resolve) => {
        const look = () => document.querySelector(selector) && (observer.disconnect(), resolve(performance.now()));
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        look();
      });
    const playable = when(ready).then(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
    );
    Object.assign(window, { when, playable });
  }, READY);
  return { page, devtools, close: () => context.close() };
}

/** @param {import("@playwright/test").Page} page */
export const untilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/**
 * Clicks by coordinates, so that Playwright's own checks add no task to the page.
 * @param {import("@playwright/test").Page} page
 * @param {string} target A button's action or a cell.
 */
export async function click(page, target) {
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

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @template T
 * @param {number} count
 * @param {() => Promise<T>} measure
 */
export async function repeat(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure());
  return results;
}

/**
 * The medians of several measures, taken in turn so that the machine's noise falls on all alike.
 * @param {number} count
 * @param {(() => Promise<number>)[]} measures
 */
export async function inTurn(count, measures) {
  /** @type {number[][]} */
  const times = measures.map(() => []);
  for (let run = 0; run < count; run++)
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  return times.map(median);
}

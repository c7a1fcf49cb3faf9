// @ts-check
// A phone-sized Chromium page on a local host that compresses as a real one would.
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../../tests/e2e/support/server.js";

export const SITE = "target/sites/root";
export const READY = "main[data-phase]:not([data-busy])";

export const host = await serve({ "/": SITE });
const compressed = new Map();
/** @param {{ body?: Buffer, headers?: object }} answer */
host.encode = (answer) => {
  if (!answer.body) return answer;
  const key = answer.body.toString("base64");
  if (!compressed.has(key)) compressed.set(key, brotliCompressSync(answer.body));
  return { ...answer, headers: { ...answer.headers, "Content-Encoding": "br" }, body: compressed.get(key) };
};

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/**
 * A page in a profile of its own. `throttled` applies Lighthouse's mobile settings.
 * @param {{ throttled?: boolean, animated?: boolean }} options
 */
export async function newSession({ throttled = false, animated = false }) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    reducedMotion: animated ? "no-preference" : "reduce",
    baseURL: host.origin,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  if (throttled) {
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

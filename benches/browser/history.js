// @ts-check
import { backupOf } from "../../tests/e2e/support/backups.js";
import { beside, heading, row } from "./report.js";
import { READY, inTurn, newSession, untilCached } from "./session.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {number} games */
async function deviceWith(games) {
  const session = await newSession({});
  const { page, devtools } = session;
  await page.goto("/history/");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backupOf(games)) };
  await page.locator("[data-action=import]").setInputFiles(file);
  await page.locator("[data-action=confirm]").click();
  await page.locator("[data-game]").first().waitFor();
  await untilCached(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/** @type {Record<string, (page: Page) => Promise<number>>} */
const MEASURES = {
  "Opening /history": (page) =>
    page.goto("/history/", { waitUntil: "commit" }).then(() => page.evaluate(() => when("[data-game]"))),
  "Start-up of /dice": (page) => page.goto("/dice/").then(() => page.evaluate(() => playable)),
  "Ten rolls, each saved": (page) =>
    page.evaluate(async (ready) => {
      /** @type {any} */ (crypto).getRandomValues = (/** @type {Uint8Array} */ bytes) => bytes.fill(1);
      const start = performance.now();
      for (let roll = 0; roll < 10; roll++) {
        /** @type {HTMLElement} */ (document.querySelector("[data-action=roll]")).click();
        await new Promise((resolve) => setTimeout(resolve));
        await when(ready);
      }
      return performance.now() - start;
    }, READY),
};

export async function history() {
  heading("History", "5,000 games", "500 games", "Ratio");
  const devices = [await deviceWith(5000), await deviceWith(500)];
  for (const [name, measure] of Object.entries(MEASURES)) {
    const [large, small] = await inTurn(
      5,
      devices.map(
        ({ page }) =>
          () =>
            measure(page),
      ),
    );
    row(name, ...beside(large, small));
  }
  for (const { close } of devices) await close();
}

// @ts-check
// Photographs the release build for the README. Called by scripts/assets.
import { chromium } from "@playwright/test";
import { App, SCATTERED as MAP, key } from "../tests/e2e/support/app.js";
import { backupOf } from "../tests/e2e/support/backups.js";
import { visit } from "../tests/e2e/support/screens.js";
import { serve } from "../tests/e2e/support/server.js";

const NO_TIPS = JSON.stringify({ version: 1, tips_seen: ["roll", "stake", "cells", "weapon", "attack"] });
const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 720 };

const host = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/**
 * Returns an `<img>` of one screen.
 * @param {{ width: number, height: number }} viewport
 * @param {object} settings
 * @param {string[]} screen An address, then the buttons to press.
 */
async function photograph(viewport, settings, screen) {
  const page = await browser.newPage({ viewport, hasTouch: viewport === PHONE, reducedMotion: "reduce" });
  const app = new App(page, host.origin);
  await app.preset(settings);
  await page.addInitScript(([key, seen]) => (localStorage[key] ??= seen), [key("progress"), NO_TIPS]);
  if (screen[0] === "/history") {
    await app.open("/history");
    await app.import(backupOf(24, "23456h234156h123456h"));
    await app.play("confirm");
    await app.games.first().waitFor();
  }
  await visit(app, /** @type {[string]} */ (screen));
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

const tide = `/arena?rules=tide&map=${MAP}&moves=b5-i7-c5-g7`;
const sheets = {
  laptop: [await photograph(LAPTOP, { language: "en", coach: true }, [`${tide}-c3-h7-c4-h8-c3-h7`])],
  phones: [
    await photograph(PHONE, { language: "fr" }, ["/dice?moves=4665h35436h61526h2563"]),
    await photograph(PHONE, { language: "en", theme: "dark" }, [`${tide}-f5-f7-f6-x4-p-x6-x2`]),
    await photograph(PHONE, { language: "en" }, ["/puzzles?n=39", "hint"]),
    await photograph(PHONE, { language: "en" }, ["/history"]),
  ],
};
for (const [name, images] of Object.entries(sheets)) {
  const page = await browser.newPage({ viewport: { ...LAPTOP, width: name === "phones" ? 1500 : LAPTOP.width } });
  await page.setContent(images.join(""));
  await page.addStyleTag({
    content: "body{display:flex;justify-content:space-between;margin:0}img{border-radius:18px}",
  });
  await page.screenshot({ path: `docs/${name}.png`, omitBackground: true });
}
await browser.close();
host.stop();

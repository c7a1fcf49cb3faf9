// Playwright drives only its own build of Firefox, so this goes through Puppeteer and WebDriver BiDi.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { nextChoice } from "./support/app.js";
import { serve } from "./support/server.js";

test("Firefox plays every game and a puzzle, restores a backup, and opens offline", async () => {
  test.skip(!process.env.FIREFOX && !process.env.CI, "Firefox is not installed");
  test.slow();
  const [host, otherHost] = [await serve(), await serve()];
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const phase = async () =>
      (await page.waitForSelector("main[data-phase]:not([data-busy])")).evaluate((main) => main.dataset.phase);
    for (const path of ["/dice/?target=50", "/arena/", "/arena/?rules=duel", "/arena/?rules=tide"]) {
      await page.goto(host.origin + path);
      while ((await phase()) !== "over") {
        const choice = await page.evaluate(nextChoice);
        await page.click(`[data-action=${choice}], [data-cell=${choice}]`);
      }
      expect(await page.$eval(".winner h2", (title) => title.textContent)).toContain("wins!");
    }
    await page.goto(`${host.origin}/puzzles/`);
    await phase();
    await page.click("[data-cell=g9]");
    await page.waitForSelector("[data-puzzle=solved]");

    await page.goto(`${host.origin}/history/`);
    const listed = (count) =>
      page.waitForFunction((count) => document.querySelectorAll("[data-game]").length === count, {}, count);
    await listed(4);
    await page.evaluate(() => {
      URL.createObjectURL = (file) => ((window.exported = file), "");
      HTMLAnchorElement.prototype.click = () => {};
    });
    const press = async (action) => {
      await page.waitForSelector(`[data-action=${action}]`);
      await page.waitForSelector("main:not([data-busy])");
      await page.click(`[data-action=${action}]`);
    };
    await press("export");
    await page.waitForFunction(() => window.exported);
    const backup = await page.evaluate(() => window.exported.text());

    // Another port is another origin, so a device with nothing on it.
    await page.goto(`${otherHost.origin}/history/`);
    await page.waitForSelector("[data-action=import]");
    await listed(0);
    await page.$eval(
      "[data-action=import]",
      (input, backup) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([backup], "backup.json"));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      },
      backup,
    );
    await press("confirm");
    await listed(4);

    await page.goto(host.origin);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(errors).toEqual([]);
    host.stop();
    await page.goto(`${host.origin}/dice`);
    expect(await phase()).toBe("over");
  } finally {
    await browser.close();
    host.stop();
    otherHost.stop();
  }
});

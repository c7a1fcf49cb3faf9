import { readFileSync } from "node:fs";
import { FAR, expect, key, test } from "./support/app.js";

const store = (app, name, text) =>
  app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key(name), text]);
const newer = '{"version":99,"game":{"steps":[]}}';

test("a game and its coach outlive a killed tab", async ({ app, openTab }) => {
  await app.open(`/arena?map=${FAR}`);
  await app.play("d1", "coach");
  const next = await openTab();
  await app.page.close();
  await next.open("/arena");
  await next.expectBoth("damage", [18, 10]);
  await expect(next.button("coach")).toHaveAttribute("aria-pressed", "true");
});

const fill = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
};
const block = () => {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  });
};

for (const [state, sabotage] of [
  ["full", fill],
  ["blocked", block],
]) {
  test(`with storage ${state}, play goes on with one quiet notice`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open("/dice?moves=46");
    await expect(page.getByRole("status")).toContainText("isn’t saving");
    await app.play("dismiss", "hold", "coach");
    await app.expectBoth("global", [10, 0]);
    await expect(page.locator(".notice")).toHaveCount(0);
  });
}

test("two tabs stay in step, and leave alone a save that a newer release is using", async ({ app, openTab }) => {
  const other = await openTab();
  await app.open("/dice?moves=46");
  await other.open("/dice");
  await app.play("hold");
  await other.expectBoth("global", [10, 0]);
  await other.play("coach");
  await expect(app.button("coach")).toHaveAttribute("aria-pressed", "true");

  await store(other, "dice", newer);
  await expect(app.page.getByRole("status")).toContainText("newer version");
  await app.play("roll");
  expect(await app.stored("dice")).toBe(newer);
});

test("a stale tab never overwrites newer moves", async ({ app, openTab }) => {
  const stale = await openTab();
  await stale.page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await app.open("/dice?moves=46");
  await stale.open("/dice");
  await app.play("hold");
  await stale.expectBoth("round", [10, 0]);
  await stale.play("roll");
  await stale.expectBoth("global", [10, 0]);
  expect(await app.moves("dice")).toBe("46h");
});

test("three tabs that act at once lose no step that they accepted", async ({ app, openTab }) => {
  const tabs = [app, await openTab(), await openTab()];
  for (const tab of tabs) {
    await tab.open(tab === app ? "/dice?target=200" : "/dice");
    await tab.page.evaluate(() => {
      window.rolls = 0;
      crypto.getRandomValues = (bytes) => (window.rolls++, bytes.fill(1));
      new BroadcastChannel("roll").onmessage = () => document.querySelector("[data-action=roll]").click();
    });
  }
  for (let round = 0; round < 8; round++) {
    await app.page.evaluate(() => new BroadcastChannel("roll").postMessage(0));
    await app.page.waitForTimeout(100);
    for (const tab of tabs) await tab.idle();
  }
  const rolls = (await Promise.all(tabs.map((tab) => tab.page.evaluate(() => window.rolls)))).reduce((a, b) => a + b);
  expect(rolls).toBeGreaterThanOrEqual(4);
  expect(await app.moves("dice")).toBe("2".repeat(rolls));
});

test("a damaged save of 4 MB is set aside, and can be downloaded and discarded", async ({ app, page }) => {
  await app.leave();
  await store(app, "dice", "x".repeat(4_000_000));
  await app.open("/dice?moves=46");
  expect(await app.moves("dice")).toBe("46");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("download").click()]);
  expect(readFileSync(await download.path()).length).toBe(4_000_000);
  await app.play("discard", "confirm");
  await expect(app.alert).toHaveCount(0);
  expect(await app.stored("dice:aside:1")).toBeNull();
});

import { readFileSync } from "node:fs";
import { FAR, expect, key, test } from "./support/app.js";

const fixture = (name) => readFileSync(`tests/fixtures/saves-v1/${name}.json`, "utf8");
const store = (app, name, text) =>
  app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key(name), text]);
const newer = '{"version":99,"game":{"steps":[]}}';

test("both games and the settings outlive a killed tab", async ({ app, openTab }) => {
  await app.open("/dice?moves=46h3");
  await app.open(`/arena?map=${FAR}`);
  await app.play("d1", "coach");
  const next = await openTab();
  await app.page.close();
  await next.open("/dice");
  await next.expectBoth("round", [0, 3]);
  await next.open("/arena");
  await next.expectBoth("damage", [18, 10]);
  await expect(next.button("coach")).toHaveAttribute("aria-pressed", "true");
});

test("saves of format 1 open", async ({ app }) => {
  await app.open("/");
  for (const name of ["arena", "settings"]) await store(app, name, fixture(name));
  await app.open("/arena");
  await app.expectBoth("health", [100, 61]);
  await expect(app.panel(2)).toContainText("李5 victoires");
});

for (const [fault, text, cause] of [
  ["truncated", fixture("dice").slice(0, 40), "cut short"],
  ["impossible", '{"version":1,"game":"moves=hh"}', "breaks the rules"],
  ["newer", newer, "newer version"],
]) {
  test(`a save that is ${fault} is set aside with a notice, and the other game is unharmed`, async ({ app }) => {
    await app.open(`/arena?map=${FAR}&moves=d1`);
    await store(app, "dice:aside:1", "an earlier one");
    await app.leave();
    await store(app, "dice", text);
    await app.open("/dice");
    await expect(app.alert).toContainText(cause);
    await app.play("roll");
    expect([await app.stored("dice:aside:1"), await app.stored("dice:aside:2")]).toEqual(["an earlier one", text]);
    await app.open("/arena");
    await app.expectBoth("damage", [18, 10]);
    await expect(app.alert).toHaveCount(0);
  });
}

test("a save set aside comes back once it can be opened", async ({ app }) => {
  await app.open("/arena");
  await store(app, "arena:aside:1", fixture("arena"));
  await app.reload();
  await app.expectBoth("health", [100, 61]);
  expect(await app.stored("arena:aside:1")).toBeNull();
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

test("with no room to set a bad save aside, it stays where it is", async ({ app, page }) => {
  await app.leave();
  await store(app, "dice", newer);
  await page.addInitScript(() => {
    const real = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("aside")) throw new DOMException("full", "QuotaExceededError");
      real.call(this, key, text);
    };
  });
  await app.open("/dice");
  await app.play("roll");
  expect(await app.stored("dice")).toBe(newer);
});

test("two tabs stay in step", async ({ app, openTab }) => {
  const other = await openTab();
  await app.open("/dice?moves=46");
  await other.open("/dice");
  await app.play("hold");
  await other.expectBoth("global", [10, 0]);
  await other.play("coach");
  await expect(app.button("coach")).toHaveAttribute("aria-pressed", "true");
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

test("a save that a newer release is using in another tab is left alone", async ({ app, openTab }) => {
  await app.open("/dice");
  const other = await openTab();
  await other.leave();
  await store(other, "dice", newer);
  await expect(app.page.getByRole("status")).toContainText("newer version");
  await app.play("roll");
  expect(await app.stored("dice")).toBe(newer);
});

test("three tabs that act at once lose no step that they accepted", async ({ app, openTab }) => {
  await app.open("/dice?target=200");
  const tabs = [app, await openTab(), await openTab()];
  for (const tab of tabs) {
    await tab.open("/dice");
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

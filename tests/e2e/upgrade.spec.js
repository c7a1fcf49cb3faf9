// The fixture has the previous release's own service worker, with no file to cache but a stand-in page,
// and all that it stored during a short evening, as Playwright's `storageState` saves it.
import { readFileSync } from "node:fs";
import { expect, key, test } from "./support/app.js";
import { SITES, releaseOf } from "./support/server.js";

const STORED = JSON.parse(readFileSync("tests/fixtures/previous-release/storage.json", "utf8"));

test.use({
  serviceWorkers: "allow",
  storageState: ({ host }, use) => use({ cookies: [], origins: [{ origin: host.origin, ...STORED }] }),
});

test("the previous release updates to this one, offline-ready, with everything kept", async ({ app, host, page }) => {
  const running = page.locator("meta[name=release]");
  host.mounts = { "/": SITES.previous };
  await app.open("/");
  await app.cached();

  host.mounts = { "/": SITES.root };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await expect(running).toHaveAttribute("content", releaseOf(SITES.previous));
  await Promise.all([page.waitForEvent("load"), app.button("update").click()]);
  host.stop();

  await app.open("/arena");
  await expect(running).toHaveAttribute("content", releaseOf(SITES.root));
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([key(releaseOf(SITES.root))]);
  await app.expectBoth("health", [100, 48]);
  await expect(app.field(1, "chance")).toBeVisible();
  await app.open("/dice");
  await app.play("hold");
  await app.expectBoth("global", [10, 3]);
  await expect(app.panel(1)).toContainText("Zoé");
  await app.open("/history");
  await expect(app.games).toHaveCount(1);
  await expect(app.games).toHaveAttribute("data-game", /^\/dice\?.*moves=6{9}h/);
  expect(await app.export()).toContain("Zoé");
});

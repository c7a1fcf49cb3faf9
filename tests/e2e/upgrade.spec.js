import { ABOUT_TO_WIN, NEAR, expect, test } from "./support/app.js";
import { SITES, releaseOf } from "./support/server.js";

test("the previous release updates to this one, offline-ready, with everything kept", async ({ app, host, page }) => {
  const running = page.locator("meta[name=release]");
  expect(releaseOf(SITES.previous)).not.toBe(releaseOf(SITES.root));
  host.mounts = { "/": SITES.previous };
  await app.open(ABOUT_TO_WIN);
  await app.play("hold", "coach", "settings");
  await page.getByLabel("Name of player 1").fill("Zoé");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("Zoé"));
  await app.open("/dice?moves=46h3");
  await app.open(`/arena?rules=duel&map=${NEAR}&moves=d1-x6`);
  await app.cached();

  host.mounts = { "/": SITES.root };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), app.button("update").click()]);
  host.stop();
  await app.open("/arena");
  await expect(running).toHaveAttribute("content", releaseOf(SITES.root));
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

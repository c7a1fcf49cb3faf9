import { existsSync } from "node:fs";
import { ABOUT_TO_WIN, NEAR, expect, test } from "./support/app.js";
import { SITES } from "./support/server.js";

test("the previous release updates to this one, offline-ready, with everything kept", async ({ app, host, page }) => {
  test.skip(!existsSync(SITES.previous), "run scripts/build-previous first");
  host.mounts = { "/": SITES.previous };
  await app.open(ABOUT_TO_WIN);
  await app.play("hold", "coach", "settings");
  await page.getByLabel("Name of player 1").fill("Zoé");
  await app.open("/dice?moves=46h3");
  await app.open(`/arena?rules=duel&map=${NEAR}&moves=d1-x6`);
  await app.cached();

  host.mounts = { "/": SITES.root };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), app.button("update").click()]);
  host.stop();
  await app.open("/arena");
  await app.expectBoth("health", [100, 48]);
  await expect(app.button("coach")).toHaveAttribute("aria-pressed", "true");
  await app.open("/dice");
  await app.play("hold");
  await app.expectBoth("global", [10, 3]);
  await expect(app.panel(1)).toContainText("Zoé1 win");
  await app.open("/history");
  await expect(page.locator(".rivalry summary")).toHaveText("Zoé1 – 0Player 2");
});

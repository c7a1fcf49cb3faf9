import { chromium, devices } from "@playwright/test";
import { App, expect, key, test } from "./support/app.js";
import { OTHER_APP, SITES } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

const release = (app) => app.page.locator("meta[name=release]").getAttribute("content");
const cacheNames = (app) => app.page.evaluate(() => caches.keys());

/** Asks for an update, and waits until the new worker has installed or failed to. */
const checkForUpdate = (app) =>
  app.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });

for (const [base, site] of [
  ["/", SITES.root],
  ["/games/", SITES.games],
]) {
  test(`under ${base}, one visit to a deep link is enough to play offline`, async ({ app, host, page }) => {
    host.mounts = { [base]: site };
    await app.open(`${base}dice?moves=46`);
    await expect(page).toHaveURL(`${app.origin}${base}dice`);
    await app.cached();
    host.stop();
    await app.open(base);
    await page.locator(`a[href="${base}dice"]`).first().click();
    await app.expectBoth("round", [10, 0]);
    await app.open(`${base}arena/?rules=duel&vs=perfect&first=2`);
    await expect(app.log).toContainText("The Oracle moves");
    expect(await page.evaluate(async () => (await document.fonts.load("700 1em Fraunces")).length)).toBe(1);
    await app.open(`${base}puzzles?n=3`);
    await app.expectHook("puzzle", "open");
    await app.open(`${base}history/`);
    await expect(app.button("export")).toBeVisible();
    await app.open(`${base}nowhere`);
    await expect(page).toHaveTitle(/not found/);
  });
}

test("a host that redirects /index.html to / still works offline", async ({ app, host }) => {
  host.quirk = ({ pathname }) => (pathname === "/index.html" ? { status: 301, headers: { Location: "/" } } : undefined);
  await app.open("/index.html");
  await app.cached();
  host.stop();
  await app.open("/index.html");
  await app.open("/dice?moves=46");
  await app.expectBoth("round", [10, 0]);
});

test("an update is offered in both tabs, forced on neither, and keeps the games", async ({ app, host, openTab }) => {
  await app.open("/dice?moves=46");
  await app.cached();
  const other = await openTab();
  await other.open("/dice");
  const old = await release(app);
  host.mounts = { "/": SITES.next };
  await checkForUpdate(app);
  await expect(other.button("update")).toBeVisible();
  await app.play("hold");
  expect(await release(app)).toBe(old);

  await Promise.all([app.page.waitForEvent("load"), app.button("update").click()]);
  const fresh = await release(app);
  expect(fresh).not.toBe(old);
  await app.expectBoth("global", [10, 0]);
  await expect(app.button("update")).toHaveCount(0);
  await expect.poll(() => cacheNames(app)).toEqual([key(fresh)]);

  host.stop();
  await other.play("roll");
  expect(await release(other)).toBe(old);
  await Promise.all([other.page.waitForEvent("load"), other.button("update").click()]);
  expect(await release(other)).toBe(fresh);
  expect(await other.moves("dice")).toMatch(/^46h\d$/);
});

test("a release whose script comes back as HTML is not cached at all", async ({ app, host }) => {
  await app.open("/dice?moves=46");
  await app.cached();
  const old = await release(app);
  host.mounts = { "/": SITES.next };
  host.quirk = ({ pathname }) => (/app-\w+\.js$/.test(pathname) ? OTHER_APP : undefined);
  await checkForUpdate(app);
  expect(await cacheNames(app)).toEqual([key(old)]);
  await expect(app.button("update")).toHaveCount(0);
  await app.reload();
  await app.expectBoth("round", [10, 0]);
  host.quirk = () => undefined;
  await expect(async () => {
    await checkForUpdate(app);
    await expect(app.button("update")).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test("other apps on the origin, and a second copy, are left alone", async ({ app, host, page }) => {
  host.mounts = { "/": SITES.root, "/games/": SITES.games };
  await app.open("/dice?moves=46");
  await app.cached();
  await page.evaluate(() => caches.open("blog").then(() => localStorage.setItem("dice", "theirs")));
  await app.open("/games/dice?moves=22");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toContain("/games/");
  await expect(app.button("update")).toHaveCount(0);
  await app.leave();
  await expect(page.getByRole("heading")).toHaveText("Welcome");
  host.stop();
  for (const [path, round] of [
    ["/dice", 10],
    ["/games/dice", 4],
  ]) {
    await app.open(path);
    await app.expectBoth("round", [round, 0]);
  }
  expect(await cacheNames(app)).toHaveLength(3);
  expect(await page.evaluate(() => localStorage.getItem("dice"))).toBe("theirs");
});

test("Chromium finds the app installable, and would say so if it weren't", async ({ host }, testInfo) => {
  const errors = async (profile) => {
    const context = await chromium.launchPersistentContext(testInfo.outputPath(profile), {
      executablePath: process.env.CHROMIUM,
      serviceWorkers: "allow",
    });
    const app = new App(await context.newPage(), host.origin);
    await app.open("/arena");
    const { installabilityErrors } = await (await context.newCDPSession(app.page)).send("Page.getInstallabilityErrors");
    await context.close();
    return installabilityErrors;
  };
  expect(await errors("sound")).toEqual([]);
  host.quirk = ({ pathname }) => (pathname.endsWith(".webmanifest") ? { body: "{}" } : undefined);
  expect(await errors("broken")).not.toEqual([]);
});

test("the manifest's id follows the base path, and all that it names exists", async ({ host, request }) => {
  host.mounts = { "/games/": SITES.games };
  const manifest = await (await request.get(`${host.origin}/games/manifest.webmanifest`)).json();
  expect(manifest.id).toBe("/games/");
  for (const path of [...manifest.icons.map(({ src }) => src), ...manifest.shortcuts.map(({ url }) => url)]) {
    await expect(await request.get(`${host.origin}/games/${path}`)).toBeOK();
  }
});

test("Install is offered when the browser allows it", async ({ app, page }) => {
  await app.open("/");
  await expect(app.button("install")).toHaveCount(0);
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.asked = true) })),
  );
  await app.play("install");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("lasting storage is asked for on installing, and whenever the installed app starts", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => void window.requests++;
  });
  const requests = () => page.evaluate(() => window.requests);
  await app.open("/");
  expect(await requests()).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await requests()).toBe(1);
  await page.addInitScript(() => (navigator.standalone = true));
  await app.reload();
  expect(await requests()).toBe(1);
});

test.describe("on iOS", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("Install shows the way", async ({ app }) => {
    await app.open("/");
    await app.play("install");
    await expect(app.dialog).toContainText("Add to Home Screen");
  });

  test("the installed app knows that it is", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await app.open("/");
    await expect(app.button("install")).toHaveCount(0);
  });
});

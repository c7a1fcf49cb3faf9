import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { SITES } from "./support/server.js";

test.use({ serviceWorkers: "block" });

test("something shows while the wasm loads", async ({ app, host, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.quirk = ({ pathname }) => (pathname.endsWith(".wasm") ? held : undefined);
  await page.goto(`${app.origin}/dice`, { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await app.idle();
  await expect(page.getByText("Loading…")).toBeHidden();
});

test("if it can't load, the player is told in their language and can reload", async ({
  app,
  host,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/WebAssembly/);
  await app.preset({ language: "fr" });
  host.quirk = ({ pathname }) => (pathname.endsWith(".wasm") ? { body: "<h1>Oops</h1>" } : undefined);
  await page.goto(`${app.origin}/dice?moves=46`);
  await expect(app.alert.getByText("n’a pas pu se charger")).toBeVisible();
  host.quirk = () => undefined;
  await page.getByRole("link", { name: "Recharger" }).click();
  await app.expectBoth("round", [10, 0]);
});

test("a panic shows a message, and a reload finds the game", async ({ app, page, expectedErrors }) => {
  expectedErrors.push(/panicked/, /unreachable/);
  await app.open("/dice?moves=46");
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await app.button("roll").click();
  await expect(app.alert.getByText("Something went wrong")).toBeVisible();
  await page.getByRole("link", { name: "Reload" }).click();
  await app.expectBoth("round", [10, 0]);
});

test("the security policy stops inline scripts", async ({ app, page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  await app.open("/");
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
});

test("Home's links work before the app has arrived, and the app's own Home says the same", async ({
  app,
  host,
  page,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.quirk = ({ pathname }) => (pathname.endsWith(".wasm") ? held : undefined);
  await page.goto(app.origin, { waitUntil: "commit" });
  const link = page.getByRole("link", { name: /Pig/ });
  await expect(link).toHaveAttribute("href", "/dice");
  const look = async () => [await page.locator(".box").allInnerTexts(), await link.boundingBox()];
  await expect(page.locator("#cover-dice")).toBeAttached();
  await page.evaluate(() => document.fonts.load("700 1em Fraunces"));
  const early = await look();
  release();
  await app.idle();
  expect(await look()).toEqual(early);
});

test("a script that fails to arrive gets a message too", async ({ app, host, page, expectedErrors }) => {
  expectedErrors.push(/404|module/);
  host.quirk = ({ pathname }) => (pathname.endsWith(".js") ? { status: 404 } : undefined);
  await page.goto(`${app.origin}/dice`);
  await expect(app.alert.getByText("couldn’t load")).toBeVisible();
  await expect(page.getByText("Loading…")).toBeHidden();
});

test("a browser that is too old is told so", async ({ app, page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(app.origin);
  await expect(app.alert.getByText("Safari 16.4, Chrome 111, Firefox 121")).toBeVisible();
  await expect(app.main).toHaveCount(0);
});

test("a hashed name is that of the file's own bytes", () => {
  const hashed = readdirSync(SITES.root).filter((file) => /-[0-9a-f]{16}\./.test(file));
  expect(hashed).toHaveLength(2);
  for (const file of hashed) {
    expect(file).toContain(
      createHash("sha256")
        .update(readFileSync(`${SITES.root}/${file}`))
        .digest("hex")
        .slice(0, 16),
    );
  }
});

// When a page that was left is collected, Chromium applies its `clearTimeout` to the next page.
// No test can bring that moment about, so this one checks that the call is never made.
test("no timer is cancelled by its number, which may have become the next page's", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.cancelled = [];
    window.clearTimeout = (id) => window.cancelled.push(id);
  });
  await app.open("/dice?moves=46");
  await app.play("hold", "roll", "roll", "help", "close");
  expect(await page.evaluate(() => window.cancelled)).toEqual([]);
});

import { expect, test } from "./support/app.js";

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

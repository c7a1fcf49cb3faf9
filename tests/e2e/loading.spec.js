import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { PassThrough } from "node:stream";
import { chromium } from "@playwright/test";
import { displayLetters } from "../../scripts/display-letters.js";
import { App, expect, test } from "./support/app.js";
import { SITES } from "./support/server.js";

/** Sends the wasm only as far as it is told to, and counts the requests for it. */
function holdWasm(host) {
  const name = readdirSync(SITES.root).find((file) => file.endsWith(".wasm"));
  const bytes = readFileSync(`${SITES.root}/${name}`);
  const body = new PassThrough();
  let sent = 0;
  const wasm = {
    requests: 0,
    sendUpTo(share) {
      body.write(bytes.subarray(sent, (sent = Math.round(bytes.length * share))));
      if (share === 1) body.end();
    },
  };
  host.quirk = ({ pathname }) => {
    if (pathname !== `/${name}`) return;
    wasm.requests++;
    return { headers: { "Content-Type": "application/wasm" }, body };
  };
  return wasm;
}

const earlyLink = (page, path) => page.locator(`#splash a[href="${path}"]`);
const progress = (page) => page.getByRole("progressbar", { name: "Loading…" }).evaluate((bar) => bar.position);

for (const path of ["/", "/dice"]) {
  test(`${path} shows the download's progress, and asks for the wasm once`, async ({ app, host, page }) => {
    const wasm = holdWasm(host);
    await page.goto(app.origin + path, { waitUntil: "commit" });
    for (const share of [0.25, 0.75]) {
      wasm.sendUpTo(share);
      await expect.poll(() => progress(page)).toBeCloseTo(share);
    }
    wasm.sendUpTo(1);
    await app.idle();
    await expect(page.locator("#splash")).toHaveCount(0);
    expect(wasm.requests).toBe(1);
    await expect(page.locator("link[rel=preload]")).toHaveCount(0);
  });
}

test("a slow download is waited for, and a stalled one is reported until it arrives", async ({ app, host, page }) => {
  const wasm = holdWasm(host);
  await page.clock.install();
  await page.goto(`${app.origin}/dice`, { waitUntil: "commit" });
  wasm.sendUpTo(0.5);
  await expect.poll(() => progress(page)).toBeCloseTo(0.5);
  await page.clock.fastForward(31_000);
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.clock.fastForward(31_000);
  await expect(app.alert.getByText("couldn’t load")).toBeVisible();
  wasm.sendUpTo(1);
  await expect(app.button("roll")).toBeVisible();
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

for (const [path, phase] of [
  ["/dice", "play"],
  ["/arena", "move"],
]) {
  test(`an early press on Home is answered, and opens ${path} with no new page load`, async ({ app, host, page }) => {
    const wasm = holdWasm(host);
    await page.goto(app.origin, { waitUntil: "commit" });
    const name = await earlyLink(page, path).innerText();
    const loadedAt = await page.evaluate(() => performance.timeOrigin);
    await earlyLink(page, path).click();
    await expect(page.getByText("Loading…")).toBeVisible();
    wasm.sendUpTo(1);
    await app.expectHook("phase", phase);
    await expect(page).toHaveURL(app.origin + path);
    await page.goBack();
    await expect(page.locator(`main a[href="${path}"] h2`)).toHaveText(name);
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
    expect(wasm.requests).toBe(1);
  });
}

test("an early press can be taken back, by Back or by the way home", async ({ app, host, page }) => {
  const wasm = holdWasm(host);
  await page.goto(app.origin, { waitUntil: "commit" });
  await earlyLink(page, "/dice").click();
  await page.evaluate(() => history.back());
  await earlyLink(page, "/arena").click();
  await earlyLink(page, "/").click();
  await expect(earlyLink(page, "/dice")).toBeVisible();
  wasm.sendUpTo(1);
  await expect(page.locator('main a[href="/dice"]').first()).toBeVisible();
  expect(wasm.requests).toBe(1);
});

test("it runs on a processor without vector instructions", async ({ host }) => {
  const args = ["--js-flags=--no-enable-sse4-1"];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  const app = new App(await browser.newPage(), host.origin);
  try {
    await app.open("/dice?moves=46");
    await app.expectBoth("round", [10, 0]);
  } finally {
    await browser.close();
  }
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

test("a browser in Lockdown Mode is told that, and not that it is old", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.origin);
  await expect(app.alert.getByText("Lockdown Mode")).toBeVisible();
  await expect(app.alert.getByText("too old")).toBeHidden();
  await expect(page.getByRole("link", { name: "Reload" })).toBeVisible();
});

test("the display font has every letter of every phrase, since any may become a title", async ({ app, page }) => {
  await app.open("/");
  const missing = await page.evaluate(async (letters) => {
    await document.fonts.load("700 1em Fraunces");
    const pen = document.createElement("canvas").getContext("2d");
    // A letter that it lacks comes from the next font in the list, and the two differ.
    const width = (letter, next) =>
      Object.assign(pen, { font: `700 99px Fraunces, ${next}` }).measureText(letter).width;
    return [...letters].filter((letter) => width(letter, "monospace") !== width(letter, "serif")).join("");
  }, `${displayLetters()}ß`);
  // No phrase has that one, so it shows that a gap would be seen.
  expect(missing, "run scripts/assets font").toBe("ß");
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

// When a page that was left is collected, Chromium applies its `clearTimeout` to the next page. No test
// can bring that moment about, so this one checks that the call is made only by the timer itself.
test("each timer is freed as it fires, and none is cancelled by its number", async ({ app, page }) => {
  await page.addInitScript(() => {
    const [start, timers] = [setTimeout, (window.timers = { freed: 0, cancelled: [] })];
    let firing;
    window.setTimeout = (action, delay) => {
      const id = start(() => {
        firing = id;
        action();
        firing = undefined;
      }, delay);
      return id;
    };
    window.clearTimeout = (id) => (id === firing ? timers.freed++ : timers.cancelled.push(id));
  });
  await app.open("/dice?moves=46");
  await app.play("hold", "roll", "roll");
  const { freed, cancelled } = await page.evaluate(() => window.timers);
  expect(cancelled).toEqual([]);
  expect(freed).toBeGreaterThan(0);
});

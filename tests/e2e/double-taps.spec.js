// A double tap acts once, on every button of every screen.
import { FAR, NEAR, expect, test } from "./support/app.js";
import { OVERLAYS, PHASES, visit } from "./support/screens.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

const CONTROLS = "button:not([aria-disabled]), a[href], summary, label:not(.file)";
/** Stepping through a replay stays quick. */
const REPEATABLE = ["previous", "next"];

/** By coordinates, as a finger does. The clock moves only between the taps, however slow the machine. */
async function doubleTap(app, locator) {
  const { page } = app;
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(120);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
  await page.clock.resume();
  await app.idle();
}

/** Runs in the page. It counts the presses whose click gets past the guard, and stops them there,
 * so that one screen serves for all its controls. */
function countClicks() {
  let press = 0;
  window.clicked = new Set();
  addEventListener("pointerdown", () => press++, true);
  const count = (click) => {
    window.clicked.add(press);
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  document.addEventListener("click", count, true);
}

/** What each control is, such that the same one on another screen is known again. */
const kindsOf = (controls) =>
  controls.evaluateAll((controls) =>
    controls.map((control) => {
      const place = control.closest("dialog")?.querySelector("h2").textContent ?? "page";
      const kind = control.dataset.action ?? (control.className || control.querySelector("input")?.name);
      return control.checkVisibility({ visibilityProperty: true }) ? `${place}: ${kind}` : null;
    }),
  );

for (const [group, screens] of Object.entries({ pages: PHASES, dialogs: OVERLAYS })) {
  test(`every control of the ${group} takes one click from a double tap`, async ({ app, page, expectedErrors }) => {
    test.setTimeout(600_000);
    expectedErrors.push(/404/);
    await page.addInitScript(() => (navigator.share = async () => {}));
    await page.clock.install();
    await app.open("/dice?moves=46");
    const fresh = await page.evaluate(() => ({ ...localStorage }));
    const show = async (screen) => {
      await page.evaluate((fresh) => (localStorage.clear(), Object.assign(localStorage, fresh)), fresh);
      await visit(app, screen);
      return ((await app.dialog.count()) ? app.dialog : page.locator(".app")).locator(CONTROLS);
    };
    const tried = new Set(REPEATABLE.map((action) => `page: ${action}`));
    for (const [name, screen] of Object.entries(screens)) {
      const controls = await show(screen);
      await page.evaluate(countClicks);
      for (const [place, kind] of (await kindsOf(controls)).entries()) {
        if (!kind || tried.has(kind)) continue;
        tried.add(kind);
        await page.evaluate(() => window.clicked.clear());
        await doubleTap(app, controls.nth(place));
        expect.soft(await page.evaluate(() => window.clicked.size), `${name}, ${kind}`).toBe(1);
      }
    }
    expect(tried.size).toBeGreaterThan(25);
  });
}

for (const [action, path, moves] of [
  ["attack", `/arena?map=${NEAR}&moves=d1`, /^d1-x$/],
  ["undo", `/arena?map=${FAR}&moves=a2-j9-a1`, /^a2-j9$/],
  ["fight-it-out", `/arena?map=${NEAR}&moves=d1`, /^d1(-x){7}$/],
  ["roll", "/dice?moves=46", /^46\d$/],
]) {
  test(`a double tap on ${action} does what one tap does`, async ({ app, page }) => {
    await page.clock.install();
    await app.open(path);
    await doubleTap(app, app.button(action));
    expect(await app.moves(path.match(/\w+/)[0])).toMatch(moves);
  });
}

test("taps that hurry the computer play nothing, and the page says so until they pause", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`/arena?map=${NEAR}&vs=perfect&moves=d1`);
  const { x, y, width, height } = await app.button("attack").boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (let tap = 0; tap < 8; tap++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(250);
    await expect(app.main).toHaveAttribute("data-busy");
  }
  await page.clock.resume();
  await app.idle();
  expect(await app.moves("arena")).toMatch(/^d1-x-[xp]$/);
});

test("a double click with no time between its halves opens one dialog, and closes one", async ({ app }) => {
  await app.open("/dice?moves=46");
  await app.button("new").dblclick();
  await app.idle();
  await app.button("close").dblclick();
  await app.idle();
  await expect(app.dialog).toHaveCount(0);
});

test("stepping through a replay stays quick", async ({ app, page }) => {
  await page.clock.install();
  await visit(app, PHASES["dice steps"]);
  await page.getByRole("slider").fill("24");
  await doubleTap(app, app.button("previous"));
  await expect(page.locator(".review .caption")).toContainText("22/24");
});

// Names, series, language, theme and face-to-face play.
import { expect, test } from "./support/app.js";

test("names take any script, stay text and are limited to 20 characters", async ({ app, page }) => {
  await app.open("/dice?moves=4");
  await app.play("settings");
  await app.rename("Player 1", "<img src=x> & Zoé");
  await app.rename("Player 2", "ليلى");
  await app.rename("ليلى", "x".repeat(21));
  await expect(app.dialog).toContainText("at most 20 characters");
  await app.reload();
  await expect(app.log).toHaveText("<img src=x> & Zoé rolls a 4: 4 this round.");
  await expect(app.panel(2)).toContainText("ليلى");
  await expect(page.locator("img")).toHaveCount(0);
});

test("the series counts each win once, and Rematch swaps who starts", async ({ app }) => {
  await app.open(`/dice?target=50&moves=${"6".repeat(9)}`);
  await app.play("hold");
  await app.reload();
  await expect(app.panel(1)).toContainText("1 win");
  await app.play("rematch");
  await app.expectHook("turn", "2");
  await expect(app.detail).toContainText("bank 50");
  await app.newGame({ target: "200" });
  await expect(app.detail).toContainText("bank 200");
  await expect(app.panel(2)).toContainText("0 wins");
  await expect(app.panel(1)).toContainText("1 win");
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the page is French, and the switch changes the log, the title and lang", async ({ app, page }) => {
    await app.open("/dice?moves=46h");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(page).toHaveTitle("Le Cochon · Face à Face");
    expect(await app.log.textContent()).toContain("Joueur 1 garde 10 points (score\u00a0: 10).");
    await app.play("settings");
    await app.choose("language", "en");
    await expect(app.log).toContainText("Player 1 banks 10 points");
    await app.open("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await app.play("language");
    await expect(page).toHaveTitle(/Deux jeux/);
  });
});

test("the theme follows the system unless overridden", async ({ app, page }) => {
  const panel = () => app.panel(2).evaluate((panel) => getComputedStyle(panel).backgroundColor);
  await app.open("/dice");
  const light = await panel();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(panel).not.toBe(light);
  const dark = await panel();
  await app.play("settings");
  await app.choose("theme", "light");
  await app.reload();
  expect(await panel()).toBe(light);
  await page.emulateMedia({ colorScheme: "light" });
  await app.play("settings");
  await app.choose("theme", "dark");
  expect(await panel()).toBe(dark);
});

test("scores still update after auto-translation has replaced the text nodes", async ({ app, page }) => {
  await app.open("/dice?moves=46");
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  });
  await app.play("hold");
  await app.expectBoth("global", [10, 0]);
  await expect(app.prompt).toHaveText("Player 2, roll the die.");
  await expect(app.log).toContainText("banks 10");
});

test("face to face, player 2's panel and buttons are at the far end, turned around", async ({ app, page }) => {
  const rotation = (locator) =>
    locator.evaluate((element) => {
      let isTurned = false;
      for (; element; element = element.parentElement) isTurned ^= getComputedStyle(element).rotate === "180deg";
      return isTurned ? "180deg" : "none";
    });
  const top = async (locator) => (await locator.boundingBox()).y;
  const actions = page.locator(".actions");
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("/dice?moves=46");
  await app.toggle("face-to-face");
  const die = await top(app.die);
  expect([await rotation(app.panel(1)), await rotation(app.panel(2)), await rotation(actions)]).toEqual([
    "none",
    "180deg",
    "none",
  ]);
  expect(await top(actions)).toBeGreaterThan(die);
  await app.play("hold");
  expect([await rotation(actions), await top(app.die)]).toEqual(["180deg", die]);
  expect(await top(actions)).toBeLessThan(die);
});

test("the screen is kept awake during a game only", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  const locks = () => expect.poll(() => page.evaluate(() => window.locks));
  await app.open(`/dice?target=50&moves=${"6".repeat(9)}`);
  await locks().toBe(1);
  await app.play("hold");
  await locks().toBe(0);
  await app.play("rematch");
  await locks().toBe(1);
  await page.getByRole("link", { name: "Home" }).click();
  await locks().toBe(0);
});

test("fast taps don't zoom, and pinching still does", async ({ app, page }) => {
  await app.open("/dice");
  await expect(app.button("roll")).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum-scale/);
});

test("a wake lock that was refused is asked for again on a gesture", async ({ app, page }) => {
  await page.addInitScript(() => {
    addEventListener("pointerdown", () => (window.hasGesture = true));
    navigator.wakeLock.request = async () => {
      if (!window.hasGesture) throw new DOMException("no gesture", "NotAllowedError");
      window.isLocked = true;
      return { release: async () => {} };
    };
  });
  await app.open("/dice");
  await app.play("roll");
  expect(await page.evaluate(() => window.isLocked)).toBe(true);
});

test("Chromium's automatic dark mode leaves the light theme alone", async ({ app, page, context }) => {
  await app.preset({ theme: "light" });
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("/dice?moves=5");
  const before = await app.die.screenshot();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await app.die.screenshot()).equals(before)).toBe(true);
});

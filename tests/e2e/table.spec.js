// Names, language, theme and face-to-face play.
import { NEAR, expect, test } from "./support/app.js";

/** Runs in the page. A browser's translator puts nodes of its own in the place of each text. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
}

test("names take any script and stay text, and figures outlive auto-translation", async ({ app, page }) => {
  const names = ["<img src=x> & Zoé", "ليلى"];
  await app.presetPeople(...names);
  await app.open("/dice");
  await app.loadDice(4, 6);
  await app.play("roll");
  await expect(app.log).toHaveText(`${names[0]} rolls a 4: 4 this round.`);
  await expect(app.panel(2)).toContainText(names[1]);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(app.button("roll")).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum-scale/);

  await page.evaluate(translate);
  await app.play("roll", "hold");
  await app.expectBoth("global", [10, 0]);
  await expect(app.prompt).toContainText(", roll the die.");
  await expect(app.log).toContainText("banks 10");
});

test("a weapon left on a translated page shows its own damage", async ({ app, page }) => {
  await app.open(`/arena?map=${NEAR}`);
  await expect(app.cell("c1").locator(".damage")).toHaveText("26");
  await page.evaluate(translate);
  await app.play("c1");
  await expect(app.cell("c1").locator(".damage")).toHaveText("10");
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the page is French, and the switch changes the log, the title and lang", async ({ app, page }) => {
    await app.open("/dice?moves=46h");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(page).toHaveTitle("Le Cochon · Face à Face");
    expect(await app.log.textContent()).toContain("Joueur 1 garde 10 points, ce qui lui en fait 10.");
    await app.play("settings");
    await app.choose("language", "en");
    await expect(app.log).toContainText("Player 1 banks 10 points");
    await app.play("close");
    await app.goHome();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await app.play("language");
    await expect(page).toHaveTitle(/Deux jeux/);
  });
});

test("the theme follows the system unless overridden, and is never darkened by the browser", async ({
  app,
  page,
  context,
}) => {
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
  const tray = () => page.locator(".tray").screenshot();
  const before = await tray();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await tray()).equals(before)).toBe(true);
  await page.emulateMedia({ colorScheme: "light" });
  await app.play("settings");
  await app.choose("theme", "dark");
  expect(await panel()).toBe(dark);
});

test("face to face, player 2's panel and buttons are at the far end, turned around", async ({ app, page }) => {
  const rotation = (locator) =>
    locator.evaluate((element) => {
      let isTurned = false;
      for (; element; element = element.parentElement) isTurned ^= getComputedStyle(element).rotate === "180deg";
      return isTurned ? "180deg" : "none";
    });
  const top = async (locator) => (await locator.boundingBox()).y;
  const actions = page.locator(".action-bar");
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

import { FAR, expect, test } from "./support/app.js";
import { PHASES, visit } from "./support/screens.js";

const SHORT_NAMES = ["Ann", "Bob"];
const LONG_NAMES = ["Marie-Christine Aude", "WWWWWWWWWWWWWWWWWWWW"];
const MODES = {
  "in English": { settings: { language: "en" }, names: SHORT_NAMES },
  "in French": { settings: { language: "fr" }, names: SHORT_NAMES },
  "with the coach and long names": { settings: { language: "fr" }, names: LONG_NAMES, coach: true },
  "face to face": { settings: { language: "fr", face_to_face: true }, names: SHORT_NAMES },
};

/** The usual phones and laptop, and that laptop at 200% zoom. On these, every button is a finger wide. */
const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [1280, 720],
  [640, 360],
];
const NARROWEST = [320, 568];

for (const [name, [path, ...actions]] of Object.entries(PHASES)) {
  test(`${name} fits the usual screens`, async ({ app }) => {
    await app.presetPeople(...SHORT_NAMES);
    const isGame = /^\/(dice|arena)\?[^#]*$/.test(path);
    await visit(app, [isGame ? `${path}#player1=Ann&player2=Bob` : path, ...actions]);
    for (const [mode, { coach, ...change }] of Object.entries(MODES)) {
      await app.layOutAt(app.page.viewportSize());
      await app.change(change);
      if (coach && (await app.button("coach").isVisible())) await app.play("coach");
      for (const size of [NARROWEST, ...SIZES]) {
        const [width, height] = size;
        const leeway = size === NARROWEST ? { tap: 0, mayScroll: !isGame && !path.startsWith("/puzzles") } : {};
        expect.soft(await app.faultsAt({ width, height }, leeway), `${mode} at ${width}×${height}`).toEqual([]);
      }
    }
  });
}

test("on the narrowest phone, a name wraps rather than lose its end or spill", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.presetPeople("Grand-père Max", "Marie-Christine Aude");
  await app.open("/dice");
  const isWhole = (spans) =>
    spans.map(
      (span) => span.scrollWidth <= span.clientWidth && span.scrollHeight <= span.parentElement.clientHeight + 2,
    );
  expect(await page.locator(".panel .name .fitted > span").evaluateAll(isWhole)).toEqual([true, true]);

  await page.evaluate(() => document.fonts.ready);
  const bar = await page.locator(".ways").screenshot();
  await app.change({ names: [`Zq${"\u0301".repeat(60)}`, "Bob"] });
  await expect(app.field(1, "name")).toContainText("Zq");
  expect((await page.locator(".ways").screenshot()).equals(bar)).toBe(true);
});

test("on a laptop, the buttons are under the board and the prompt under whoever must act", async ({ app, page }) => {
  const middle = async (locator) => {
    const { x, width } = await locator.boundingBox();
    return Math.round(x + width / 2);
  };
  const [talk, controls] = [page.locator(".talk"), page.locator(".controls")];
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.open(`/arena?map=${FAR}`);
  expect([await middle(talk), await middle(controls)]).toEqual([await middle(app.panel(1)), 640]);
  await app.play("a2");
  expect([await middle(talk), await middle(controls)]).toEqual([await middle(app.panel(2)), 640]);
});

test("the table keeps out of the safe-area insets", async ({ app, page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await (
    await context.newCDPSession(page)
  ).send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await visit(app, PHASES.fight);
  const [top, bottom] = [await app.button("new").boundingBox(), await app.button("attack").boundingBox()];
  expect(top.y).toBeGreaterThanOrEqual(47);
  expect(bottom.y + bottom.height).toBeLessThanOrEqual(844 - 34);
});

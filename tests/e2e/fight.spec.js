import { NEAR, expect, test } from "./support/app.js";

test("Fight it out ends a Classic fight in ordinary steps, and the card leaves the knockout in view", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(`/arena?map=${NEAR}&moves=d1-x-p-x`);
  await expect(page.locator("[data-flash]")).toHaveText("Blocked −13");
  await app.play("fight-it-out");
  await app.expectHook("winner", "1");
  expect(await app.moves("arena")).toBe("d1-x-p-x-x-x-x-x-x-x");
  const [fallen, card] = await Promise.all(
    [".duellist[data-pose=fallen]", ".winner .card"].map((part) => page.locator(part).boundingBox()),
  );
  expect(fallen.y + fallen.height).toBeLessThanOrEqual(card.y);
});

const heads = (page, fighters) =>
  page.locator(`${fighters} .head`).evaluateAll((heads) => heads.map((head) => head.getAttribute("href")));

test("fighters wear their side's face on the map, in the preview and in the fight", async ({ app, page }) => {
  await app.open(`/arena?map=${NEAR}&vs=easy`);
  const face = await app.panel(1).locator(".portrait use").getAttribute("href");
  expect(await heads(page, ".fighter")).toEqual([face, "#robot-easy"]);
  await app.cell("d1").hover();
  await expect(page.locator(".ghost .head")).toHaveAttribute("href", face);
  await app.play("d1");
  expect(await heads(page, ".duellist")).toEqual([face, "#robot-easy"]);
});

test("a previewed cell shows the ghost alone", async ({ app }) => {
  await app.open(`/arena?map=${NEAR}`);
  await expect(app.cell("c1").locator(".badge")).toBeVisible();
  await app.cell("c1").hover();
  await expect(app.cell("c1").locator(":visible")).toHaveCount(0);
});

test("Attack and Defend come with the fight, where no button was, and the map leaves the tab order", async ({
  app,
  page,
}) => {
  const places = () => Promise.all(["undo", "resign", "log"].map((action) => app.button(action).boundingBox()));
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`/arena?map=${NEAR}`);
  await expect(app.button("attack").or(app.button("defend"))).toHaveCount(0);
  await expect(page.locator("[data-cell][tabindex='0']")).toHaveCount(1);
  const before = await places();
  await app.play("d1");
  await expect(app.button("attack")).toBeEnabled();
  expect(await places()).toEqual(before);
  await expect(page.locator("[data-cell][tabindex='0']")).toHaveCount(0);
});

test("on a phone the log shows its last step, and the rest at a tap", async ({ app, page }) => {
  const inSight = () =>
    app.log.locator("p").evaluateAll((lines) => lines.map((line) => line.checkVisibility({ opacityProperty: true })));
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`/arena?map=${NEAR}&moves=d1-x-p`);
  expect(await inSight()).toEqual([false, false, true]);
  await app.play("log");
  await expect.poll(inSight).toEqual([true, true, true]);
});

test("face to face, each fighter points its weapon at the rival", async ({ app, page }) => {
  const middle = async (selector) => {
    const { x, width } = await page.locator(selector).boundingBox();
    return x + width / 2;
  };
  await app.preset({ face_to_face: true });
  for (const [moves, fighter] of [
    ["", ".fighter"],
    ["&moves=d1", ".duellist"],
  ]) {
    await app.openAfresh(`/arena?map=${NEAR}${moves}`);
    const [one, two] = [1, 2].map((side) => `${fighter}[data-side="${side}"]`);
    expect(await middle(`${one} .held`)).toBeGreaterThan(await middle(`${one} .body`));
    expect(await middle(`${two} .held`)).toBeLessThan(await middle(`${two} .body`));
  }
});

test.describe("with animations", () => {
  test.use({ reducedMotion: "no-preference" });

  test("each weapon has its own swing", async ({ app, page }) => {
    const swings = new Set();
    for (const weapon of "oabcd") {
      await app.openAfresh(`/arena?map=${NEAR.replace("a", "o").replace("d", weapon)}&moves=d1`);
      const swing = page.evaluate(
        () =>
          new Promise((resolve) =>
            addEventListener(
              "animationstart",
              (event) => event.target.matches(".held") && resolve(event.animationName),
            ),
          ),
      );
      await app.play("attack");
      swings.add(await swing);
    }
    expect(swings.size).toBe(5);
  });
});

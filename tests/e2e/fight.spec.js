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

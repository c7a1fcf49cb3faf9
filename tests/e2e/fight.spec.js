import { NEAR, expect, map, test } from "./support/app.js";

const head = (place) => place.locator(".portrait use").first().getAttribute("href");
const duellist = (page, side) => page.locator(`.duellist[data-side="${side}"]`);

test("the stage takes the map's place, moves no button, and leaves the knockout in view", async ({ app, page }) => {
  const places = () => Promise.all(["undo", "resign"].map((action) => app.button(action).boundingBox()));
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`/arena?map=${NEAR}`);
  await expect(app.button("attack").or(app.button("defend"))).toHaveCount(0);
  await expect(page.locator("[data-cell][tabindex='0']")).toHaveCount(1);
  const [before, face] = [await places(), await head(app.panel(1))];
  await expect(app.cell("c1").locator(".weapon-tile")).toBeVisible();
  await app.cell("c1").hover();
  await expect(app.cell("c1").locator(":visible")).toHaveCount(0);
  await expect(page.locator('.pawn[data-side="1"]')).toHaveCount(2);
  for (const pawn of await page.locator('.pawn[data-side="1"]').all()) expect(await head(pawn)).toBe(face);

  await app.play("d1");
  await expect(app.button("attack")).toBeEnabled();
  expect(await places()).toEqual(before);
  await expect(app.cell("a1")).toBeHidden();
  await expect(page.locator("[data-cell][tabindex='0']")).toHaveCount(0);
  expect(await head(duellist(page, 1))).toBe(face);

  await app.play("attack", "defend", "attack");
  await expect(page.locator("[data-flash], .duellist-loss")).toHaveText(["−13", "Blocked"]);
  await expect(page.getByRole("meter")).toHaveCount(2);
  await expect(page.getByRole("meter").last()).toHaveAttribute("aria-valuenow", "61");

  await app.play("fight-it-out");
  await app.expectHook("winner", "1");
  await expect(duellist(page, 2).locator(".portrait")).toHaveAttribute("data-mood", "knocked-out");
  const [fallen, card] = await Promise.all(
    [duellist(page, 2), page.locator(".winner-card")].map((part) => part.boundingBox()),
  );
  expect(fallen.y + fallen.height).toBeLessThanOrEqual(card.y);

  await app.play("review");
  await expect(page.locator(".fight")).toHaveCount(0);
  await expect(app.cell("a1")).toBeVisible();
});

test("face to face, each fighter points its weapon at the rival", async ({ app, page }) => {
  const middle = async (part) => {
    const { x, width } = await part.boundingBox();
    return x + width / 2;
  };
  const reach = async (fighter, kind) =>
    (await middle(fighter.locator(`.${kind}-weapon`))) - (await middle(fighter.locator(`.${kind}-body`)));
  await app.preset({ face_to_face: true });
  await app.open(`/arena?map=${NEAR}`);
  for (const kind of ["pawn", "duellist"]) {
    const [one, two] = [1, 2].map((side) => page.locator(`.${kind}[data-side="${side}"]`).first());
    expect(await reach(one, kind)).toBeGreaterThan(0);
    expect(await reach(two, kind)).toBeLessThan(0);
    if (kind === "pawn") await app.play("d1");
  }
});

test.describe("with animations", () => {
  test.use({ reducedMotion: "no-preference" });

  test("each weapon has its own swing", async ({ app, page }) => {
    await app.open(`/arena?map=${map("1ooo2")}&moves=d1-x`);
    const swings = await duellist(page, 1).evaluate((fighter) =>
      ["spear", "sword", "axe", "hammer", "dagger"].flatMap((arms) => {
        fighter.dataset.arms = arms;
        const swings = fighter.querySelector(".duellist-weapon").getAnimations();
        return swings.flatMap((swing) => (swing.effect.getKeyframes().length ? [swing.animationName] : []));
      }),
    );
    expect(swings).toEqual(["thrust", "slash", "whirl", "smash", "jab"]);
  });
});

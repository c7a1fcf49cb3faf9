import { DICE_WON, expect, map, test } from "./support/app.js";

/** With equal weapons, player 1 steps within reach on d2. */
const LOST = `/arena?map=${map("1oooooo2")}&moves=a2-h2-d2-e2${"-x".repeat(19)}`;

const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) > Math.max(one.x, other.x) &&
  Math.min(one.y + one.height, other.y + other.height) > Math.max(one.y, other.y);

test("Pig's coach is off at first, then shows the chances and advice that fits the smallest phone", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open("/dice");
  await expect(app.field(1, "chance")).toHaveCount(0);
  await app.play("coach");
  await app.expectBoth("chance", ["53.1%", "46.9%"]);
  await app.loadDice(5, 5, 5, 6);
  await app.play("roll", "roll", "roll");
  await app.change({ settings: { language: "fr" } });
  const text = page.locator(".coach .fitted > span");
  await expect(text).toContainText("Mieux vaut lancer");
  expect(await text.evaluate((line) => line.scrollHeight - line.clientHeight)).toBeLessThanOrEqual(1);
  await app.play("roll");
  await expect(text).toContainText("Mieux vaut garder");
  await app.expectBoth("chance", ["62,7 %", "37,3 %"]);
});

test("the coach's marks leave a weapon's damage in view, and a figure waits for a hover", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`/arena?rules=duel&map=${map("1ood2")}`);
  await app.play("coach");
  await expect(app.cell("d1")).toHaveAccessibleName(/% to win|a sure win/);
  const [mark, damage] = [page.locator(".marks [data-on=d1] .worth"), app.cell("d1").getByText("26")];
  expect(overlap(await mark.boundingBox(), await app.cell("d1").boundingBox())).toBe(true);
  expect(overlap(await mark.boundingBox(), await damage.boundingBox())).toBe(false);
  const figure = page.locator(".cell-chance");
  await expect(figure).toHaveCount(0);
  await app.cell("a2").hover();
  await expect(figure).toHaveText(/^\d+%$/);
  for (const neighbour of ["a1", "a3", "c2"])
    expect(overlap(await figure.boundingBox(), await app.cell(neighbour).boundingBox()), neighbour).toBe(false);
});

test("on a small phone the review shows a mistake whole, acts it out and lets it be played again", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(LOST);
  await app.play("review");
  await expect(page.locator(".review .caption")).toContainText("after d2, Player 2 strikes first");
  await expect(page.locator(".marks path")).toHaveCount(2);
  const parts = [page.getByRole("grid"), page.locator(".review .caption")];
  for (const part of [...parts, ...["retry", "previous", "next"].map(app.button)]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await app.play("show-line");
  await expect(app.cell("e2")).toHaveAttribute("data-occupant", "2");
  await app.play("retry");
  await expect(app.cell("d2")).toHaveAttribute("data-reachable");
  await app.play("back");
  await expect(app.cell("a2")).toHaveAttribute("data-occupant", "1");
  await expect(app.button("retry")).toBeVisible();
});

test("the review steps through the whole game, and splits luck from skill", async ({ app, page }) => {
  await app.open(DICE_WON);
  await app.play("review");
  await app.button("retry").waitFor();
  await app.play("whole-game");
  await page.getByRole("slider").fill("2");
  await app.play("next");
  await app.expectBoth("round", [16, 0]);
  await expect(page.getByRole("img", { name: /Chart of the chances/ })).toBeVisible();
  await expect(page.locator(".account").first()).toBeHidden();
  await page.locator("[data-action=details]").click();
  await expect(page.locator(".account").first()).toContainText(/accuracy \d+%/);
  const figures = async (side) => {
    const text = await page.locator(`.account[data-side="${side}"] :last-child`).innerText();
    return text
      .replaceAll("−", "-")
      .match(/[-+]?\d+\.\d/g)
      .map(Number);
  };
  const [[start, luck, skill], [, theirLuck, theirSkill]] = [await figures(1), await figures(2)];
  // Five figures, each rounded to a tenth.
  expect(Math.abs(start + luck + skill - theirLuck - theirSkill - 100)).toBeLessThanOrEqual(0.25);
  await page.keyboard.press("Escape");
  await app.expectBoth("global", [60, 21]);
});

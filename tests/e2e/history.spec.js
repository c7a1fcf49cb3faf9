import { ABOUT_TO_WIN, NEAR, expect, test } from "./support/app.js";
import { backupOf } from "./support/backups.js";

const PAIR = "#player1=Ann&player2=Bob";

test("two tabs' games are both listed, and are replayed, shared and deleted from a person's page", async ({
  app,
  page,
  openTab,
}) => {
  await app.presetPeople("Ann", "Bob", "Eve");
  const other = await openTab();
  await app.open(ABOUT_TO_WIN + PAIR);
  await other.open(`/arena?map=${NEAR}&moves=d1${"-x".repeat(6)}#player1=Ann&player2=Eve`);
  await Promise.all([app.play("hold"), other.play("attack")]);
  await app.open("/history");
  await expect(app.games).toHaveCount(2);

  await app.click(app.face("Bob"));
  await app.reload();
  await expect(app.games).toHaveText([/Ann beat Bob/]);
  await expect(app.games).toHaveAttribute("data-game", `${ABOUT_TO_WIN}h`);
  await expect(page.locator(".rivalry summary")).toHaveText("Bob0 – 1Ann");
  await app.click(app.games.getByRole("link"));
  await app.expectBoth("global", [0, 0]);
  await app.play("share");
  await expect(app.dialog.getByRole("textbox")).toHaveValue(/moves=666666666h/);
  await app.play("close", "delete", "confirm");
  await expect(app.face("Bob")).toHaveAttribute("aria-pressed", "true");
  await expect(app.games).toHaveCount(0);
  await app.click(app.face("Ann"), app.face("Eve"));
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Ann", exact: true })).toBeVisible();
  await expect(app.games).toHaveCount(1);
});

test("with IndexedDB blocked, play goes on and the page says what isn't kept", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await app.presetPeople("Ann", "Bob");
  await app.open(ABOUT_TO_WIN + PAIR);
  await app.play("hold");
  await expect(page.getByRole("status")).toContainText("aren’t reaching the history");
  await app.play("rematch");
  await app.open("/history");
  await expect(app.games).toHaveCount(1);
});

test("far down the list on a phone, Back returns to the same place, and the bar is in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("/history");
  await app.import(backupOf(80));
  await app.play("confirm", "more");
  const link = app.games.nth(50).getByRole("link");
  await link.scrollIntoViewIfNeeded();
  const before = await link.boundingBox();
  await app.click(link);
  await expect(app.button("leave")).toBeVisible();
  await page.goBack();
  await expect(link).toBeFocused();
  expect((await link.boundingBox()).y).toBeCloseTo(before.y, 0);

  await expect(app.button("export")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("label.file")).toBeInViewport({ ratio: 1 });
  await app.import("name,score");
  await expect(app.alert).toBeInViewport({ ratio: 1 });
});

// No slip of a finger costs a game. The controller's own tests have the rest of these cases.
import { ARENA_WON, DRAW_OFFERED, FAR, NEAR, expect, test } from "./support/app.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

test("the board and the buttons stay where they are from a preview to the win", async ({ app, page }) => {
  await app.preset({ language: "fr", names: ["Maximilienne", "Barthélemy-Jean"] });
  const places = () =>
    Promise.all([page.locator(".stage"), ...["undo", "resign"].map(app.button)].map((part) => part.boundingBox()));
  await app.open(
    "/arena?map=oooodooxoo-cxox2ooooo-oooxoooobx-oooooooooo-xooooooxoo-oxoooxoooo-oooooooxo1-ooooooooox-oooooooooo-oooaxooooo",
  );
  const before = await places();
  await app.cell("j5").tap();
  await expect(app.prompt).toContainText("Touchez encore");
  expect(await places()).toEqual(before);
  for (const path of [DRAW_OFFERED, `/arena?map=${NEAR}&moves=d1`, `/arena?map=${NEAR}&moves=resign`]) {
    await app.openAfresh(path);
    expect(await places()).toEqual(before);
  }
});

test("Back and a tap outside close a dialog, and Back then leaves the page at once", async ({ app, page }) => {
  await app.open("/");
  await app.openBox("dice");
  await app.play("help");
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
  await app.expectHook("phase", "play");
  await app.play("help");
  await page.touchscreen.tap(3, 3);
  await expect(app.dialog).toHaveCount(0);
  await app.idle();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Face à Face" })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("the address and the page agree after Back and Forward", async ({ app, page }) => {
  await app.open("/");
  await app.openBox("dice");
  await app.goHome();
  await app.openBox("arena");
  await page.goBack();
  await page.goForward();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page).toHaveURL(`${app.origin}/`);
  await page.goBack();
  await app.expectHook("phase", "move");
  await expect(page).toHaveURL(`${app.origin}/arena`);
});

test("in a fight, an arrow key leaves the focus on the buttons", async ({ app, page }) => {
  await app.open(`/arena?map=${NEAR}`);
  await app.play("d1");
  await expect(app.button("attack")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(app.button("attack")).toBeFocused();
});

test("after a dialog on Home has been closed, one press of Back leaves", async ({ app, page }) => {
  await app.leave();
  await app.open("/");
  await app.play("settings", "close");
  await page.goBack();
  await expect(page).toHaveURL(`${app.origin}/blog/`);
});

test("Back closes a retry, then the review, as it does a dialog", async ({ app, page }) => {
  await app.open(ARENA_WON);
  await app.play("review");
  await app.button("retry").waitFor();
  await app.play("next", "retry");
  await expect(app.button("back")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".review h2")).toContainText("mistake 2/2");
  await page.goBack();
  await expect(app.button("rematch")).toBeVisible();
  await expect(page).toHaveURL(app.origin + ARENA_WON);
});

test("a game too long for a link isn't shared as one", async ({ app }) => {
  await app.open(`/arena?map=${FAR}&moves=${"a2-j9-a1-j10-".repeat(5000)}`);
  await app.play("a2", "share");
  await expect(app.dialog).toContainText("20,001 steps");
  await expect(app.button("share-game")).toHaveCount(0);
});

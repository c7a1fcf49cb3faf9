// No slip of a finger costs a game. The controller's own tests have the rest of these cases.
import { ABOUT_TO_WIN, DRAW_OFFERED, FAR, NEAR, expect, test } from "./support/app.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

/** By coordinates, since Playwright would wait for a held button. The clock stands still in between. */
async function doubleTap(app, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.page.touchscreen.tap(x + width / 2, y + height / 2);
  await app.page.locator("main[data-busy]").waitFor();
  await app.page.clock.runFor(120);
  await app.page.touchscreen.tap(x + width / 2, y + height / 2);
  await app.page.clock.resume();
  await app.idle();
}

test("a double tap on Attack plays one turn", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`/arena?map=${NEAR}&moves=d1`);
  await doubleTap(app, app.button("attack"));
  expect(await app.moves("arena")).toBe("d1-x");
});

test("a double tap on Resume doesn't roll the die", async ({ app, page }) => {
  await page.clock.install();
  await app.open("/dice?moves=46");
  await app.open("/");
  await doubleTap(app, page.getByText("Resume"));
  await app.expectBoth("round", [10, 0]);
});

test("the board and the buttons stay where they are from a preview to the win", async ({ app, page }) => {
  await app.preset({ language: "fr", names: ["Maximilienne", "Barthélemy-Jean"] });
  const places = () =>
    Promise.all(
      [page.getByRole("grid"), ...["undo", "attack", "resign"].map(app.button)].map((part) => part.boundingBox()),
    );
  await app.open(
    "/arena?map=oooodooxoo-cxox2ooooo-oooxoooobx-oooooooooo-xooooooxoo-oxoooxoooo-oooooooxo1-ooooooooox-oooooooooo-oooaxooooo",
  );
  const before = await places();
  await app.cell("j5").tap();
  await expect(app.prompt).toContainText("Touchez à nouveau");
  expect(await places()).toEqual(before);
  for (const path of [DRAW_OFFERED, `/arena?map=${NEAR}&moves=d1`, `/arena?map=${NEAR}&moves=resign`]) {
    await app.openAfresh(path);
    expect(await places()).toEqual(before);
  }
});

test("Back and a tap outside close a dialog, and Back then leaves the page at once", async ({ app, page }) => {
  await app.open("/");
  await page.getByRole("link", { name: /Pig/ }).click();
  await app.play("help");
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
  await app.expectHook("phase", "play");
  await app.play("help");
  await page.touchscreen.tap(3, 3);
  await expect(app.dialog).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Face à Face" })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("the address and the page agree after Back and Forward", async ({ app, page }) => {
  await app.open("/");
  for (const name of [/Pig/, "Home", /Arena/]) await page.getByRole("link", { name }).click();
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

test("Home starts a new game after a finished one, says who is playing, and offers the computer", async ({
  app,
  page,
}) => {
  await app.open(`${ABOUT_TO_WIN}h`);
  await app.open("/");
  await page.getByRole("link", { name: /Pig/ }).click();
  await app.expectHook("phase", "play");
  await app.open("/dice?moves=46h");
  await app.open("/");
  await expect(page.getByRole("link", { name: /Pig/ })).toContainText("Player 1: 10 · Player 2: 0");
  await app.button("alone").last().click();
  await expect(app.panel(2)).toContainText("Computer");
});

test("a game too long for a link isn't shared as one", async ({ app }) => {
  await app.open(`/arena?map=${FAR}&moves=${"a2-j9-a1-j10-".repeat(5000)}`);
  await app.play("a2", "share");
  await expect(app.dialog).toContainText("20,001 steps");
  await expect(app.button("share-game")).toHaveCount(0);
});

import { DICE_WON, FAR, NEAR, expect, map, test } from "./support/app.js";

test("a link loads its game, and a reload resumes it as it then stands", async ({ app, page }) => {
  await app.open("/dice/?utm_source=x&MOVES=46H%203&first=2&target=50&fbclid=%E0%A4%A).");
  await app.expectBoth("global", [0, 10]);
  await app.play("hold");
  await expect(page).toHaveURL(`${app.origin}/dice`);
  await app.reload();
  await app.expectBoth("global", [3, 10]);
  await expect(app.dialog).toHaveCount(0);
});

test("a link asks before it replaces an unfinished game", async ({ app }) => {
  await app.open("/dice?moves=46");
  await app.open("/dice?moves=22");
  await app.play("cancel");
  await app.reload();
  await app.expectBoth("round", [10, 0]);
  await app.open("/dice?moves=22");
  await app.play("confirm");
  await app.expectBoth("round", [4, 0]);
});

test("a bad link names its cause and leaves the save alone", async ({ app }) => {
  await app.open("/dice?moves=46");
  await app.open(`/arena?map=${FAR}&moves=a2`);
  const saves = [await app.stored("dice"), await app.stored("arena")];
  for (const [path, cause] of [
    ["/dice?target=<b>7</b>", "“<b>7</b”, which is not one of 50, 100, 200"],
    [`/dice?moves=${"1".repeat(20_001)}`, "20,001 steps, and the limit is 20,000"],
    [`/arena?map=${map("1o2", "", "ooz")}`, "row 3"],
  ]) {
    await app.open(path);
    await expect(app.alert).toContainText(cause);
  }
  expect([await app.stored("dice"), await app.stored("arena")]).toEqual(saves);
});

test("a 20,000-step link loads, with a log that draws only its end", async ({ app }) => {
  await app.open(`/arena?map=${FAR}&moves=${"a2-j9-a1-j10-".repeat(5000)}`);
  await expect(app.log.locator("p")).toHaveCount(40);
  await app.play("d1", "earlier");
  await expect(app.log.locator("p")).toHaveCount(121);
  await app.reload();
  await expect(app.log.locator("p").last()).toContainText("moves to d1");
});

test("any other address is not found, with a way home", async ({ app, page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await app.open("/dice/cheat");
  await expect(page).toHaveTitle(/Page not found/);
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("heading", { name: "Pig" })).toBeVisible();
  await app.open("/DICE).");
  await app.expectHook("phase", "play");
});

test("sharing copies a link that opens the same game or map", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await app.open(`/arena?map=${NEAR}&moves=d1-x#player1=Ann&player2=Bob`);
  await app.expectNames("Ann", "Bob");
  await expect(page).toHaveURL(`${app.origin}/arena`);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await app.play("share", "share-game");
  await expect(app.dialog).toContainText("Link copied");
  const [query, fragment] = (await clipboard()).split("#");
  expect(query).toBe(`${app.origin}/arena/?rules=classic&map=${NEAR}&moves=d1-x`);
  expect(fragment).toMatch(/^player1=Ann&player2=Bob&id=\d+$/);
  await app.play("share-map");
  await expect.poll(clipboard).toBe(`${app.origin}/arena/?rules=classic&map=${NEAR}`);
});

test("sharing a finished game doesn't say that it plays on", async ({ app }) => {
  await app.open(DICE_WON);
  await app.play("share");
  await expect(app.dialog).toContainText("sees how it ended");
});

test("sharing prefers the share sheet, and shows the link when all else fails", async ({ app, page }) => {
  await app.open("/dice?moves=46h");
  await page.evaluate(() => void (navigator.share = async ({ url }) => (window.shared = url)));
  await app.play("share", "share-game");
  const link = `${app.origin}/dice/?target=100&moves=46h#id=${JSON.parse(await app.stored("dice")).games[0].id}`;
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(link);
  await page.evaluate(() => void (navigator.share = navigator.clipboard.writeText = undefined));
  await app.play("share-game");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
});

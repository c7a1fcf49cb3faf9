import { ABOUT_TO_WIN, NEAR, expect, test } from "./support/app.js";
import { BACKUP, backupOf } from "./support/backups.js";

test("people are added, named, given a face, chosen and removed", async ({ app, page }) => {
  await app.open("/dice");
  await app.play("new");
  await page.getByText("Names and faces").click();
  await app.play("add-person");
  await page.getByLabel("Name of player 3").fill("Zoe\u0301");
  await app.button("avatar").last().click();
  await page.getByRole("radio", { name: "Panda" }).check();
  await page.getByLabel("Name of player 1").fill("zoé");
  await expect(app.dialog).toContainText("Someone else has this name.");
  await app.play("confirm");
  await expect(app.panel(2)).toContainText("Zoé");
  await expect(app.panel(2).locator("[href='#panda']")).toHaveCount(1);
  await app.play("settings");
  await page.getByRole("button", { name: "Remove Zoé" }).click();
  await app.play("confirm");
  await expect(page.getByRole("textbox")).toHaveCount(2);
});

test("finished games are listed, replayed and deleted, and the game under way is left alone", async ({ app, page }) => {
  await app.open(ABOUT_TO_WIN);
  await app.play("hold");
  await app.open(`/arena?map=${NEAR}`);
  await app.play("a2", "resign", "confirm");
  await app.open("/dice?moves=46");
  await app.open("/history");
  expect(await app.games.evaluateAll((games) => games.map((game) => game.dataset.game))).toEqual([
    `/arena?rules=classic&map=${NEAR}&moves=a2-resign`,
    `${ABOUT_TO_WIN}h`,
  ]);
  await expect(page.locator(".rivalry summary")).toHaveText("Player 12 – 0Player 2");
  await app.games.last().getByRole("link").click();
  await app.expectBoth("global", [54, 0]);
  await expect(page.locator(".summary")).toContainText("Player 1 won");
  await page.goBack();
  await app.button("delete").first().click();
  await app.play("confirm");
  await expect(app.games).toHaveCount(1);
  await expect(page.locator(".rivalry summary")).toContainText("1 – 0");
  expect(await app.moves("dice")).toBe("46");
});

test("two tabs that finish games at once keep both", async ({ app, openTab }) => {
  const other = await openTab();
  await app.open(ABOUT_TO_WIN);
  await other.open(`/arena?map=${NEAR}&moves=d1${"-x".repeat(6)}`);
  await Promise.all([app.play("hold"), other.play("attack")]);
  await app.open("/history");
  await expect(app.games).toHaveCount(2);
});

test("with IndexedDB blocked, play goes on and the page says what isn't kept", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await app.open(ABOUT_TO_WIN);
  await app.play("hold");
  await expect(page.getByRole("status")).toContainText("aren’t reaching the history");
  await app.play("rematch");
  await app.open("/history");
  await expect(app.games).toHaveCount(1);
});

test("a backup goes from one device to another, also as UTF-16, and twice adds nothing", async ({
  app,
  browser,
  host,
}) => {
  await app.open("/history");
  await app.import(Buffer.from(`\ufeff${BACKUP.replaceAll("\n", "\r\n")}`, "utf16le"), "Copy of backup.txt");
  await expect(app.dialog).toContainText(/2 parties|2 finished games/);
  await expect(app.dialog).toContainText("Zoé, Li");
  await app.play("confirm");
  await expect(app.games).toHaveCount(2);
  const exported = await app.export();
  expect(JSON.parse(exported).history).toEqual(JSON.parse(BACKUP).history);

  const other = new app.constructor(await (await browser.newContext()).newPage(), host.origin);
  await other.open("/history");
  for (const added of [2, 0]) {
    await other.import(exported);
    await other.play("confirm");
    await expect(other.page.getByRole("status")).toContainText(`${added} partie`);
  }
  await expect(other.games).toHaveCount(2);
  await other.open("/arena");
  await other.expectBoth("health", [100, 140]);
  await other.page.context().close();
});

test("a bad file is refused with its cause", async ({ app, page }) => {
  await app.open("/history");
  await app.import(BACKUP.slice(0, 500));
  await expect(app.alert).toContainText("cut short");
  await page.locator("[data-action=import]").evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(50_000_001)], "huge.json"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  });
  await expect(app.alert).toContainText("larger than 50 MB");
  await expect(app.games).toHaveCount(0);
});

test("5,000 games are kept and listed a page at a time", async ({ app, page }) => {
  await app.open("/history");
  await app.import(backupOf(5000));
  await app.button("confirm").click({ timeout: 60_000 });
  await expect(page.getByRole("heading", { name: "5000 games" })).toBeVisible({ timeout: 60_000 });
  await expect(app.games).toHaveCount(30);
  await app.play("more");
  await expect(app.games).toHaveCount(90);
  await expect(page.getByText(/Over 100,000 rolls/)).toBeVisible();
});

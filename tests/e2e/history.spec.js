import { ABOUT_TO_WIN, NEAR, expect, test } from "./support/app.js";
import { BACKUP, backupOf } from "./support/backups.js";

test("people are added, named, given a face, seated and removed", async ({ app, page }) => {
  await app.open("/dice");
  await app.play("settings", "add-person");
  await page.keyboard.type("Zoe\u0301");
  await page.keyboard.press("Enter");
  await app.click(app.button("avatar").last(), page.getByRole("button", { name: "Panda" }));
  await app.rename("Player 1", "zoé");
  await expect(app.dialog).toContainText("Someone else has this name.");
  await app.play("close");
  await app.click(app.panel(2).locator("[data-action=seat]"), app.face("Zoé"));
  await app.expectNames("Player 1", "Zoé");
  await expect(app.panel(2).locator("[href='#panda']")).toHaveCount(1);
  await app.play("settings");
  await app.click(page.getByRole("button", { name: "Remove Zoé" }));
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
  await app.click(app.games.last().getByRole("link"));
  await app.expectBoth("global", [0, 0]);
  await expect(page.locator(".summary")).toContainText("Player 1 won");
  await page.goBack();
  await app.click(app.button("delete").first());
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
  expect(JSON.parse(exported).history).toMatchObject(JSON.parse(BACKUP).history);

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

test("5,000 games come in with their progress shown, and are listed a page at a time", async ({ app, page }) => {
  await app.open("/history");
  await app.import(backupOf(5000));
  await app.button("confirm").waitFor({ timeout: 60_000 });
  await page.evaluate(() => {
    const main = document.querySelector("main");
    window.whileBusy = new Set();
    const note = () => main.hasAttribute("data-busy") && window.whileBusy.add(main.textContent);
    new MutationObserver(note).observe(main, { subtree: true, childList: true, characterData: true });
  });
  await app.button("confirm").click();
  await expect(page.getByRole("heading", { name: "5,000 games" })).toBeVisible({ timeout: 60_000 });
  const shown = await page.evaluate(() => [...window.whileBusy].join("\n"));
  expect(shown).toContain("Importing: 2,500 of 5,000 games");
  expect(shown).not.toContain("Finish a game");
  await app.idle();
  await expect(app.games).toHaveCount(30);
  await app.play("more");
  await expect(app.games).toHaveCount(90);
  await expect(page.getByText(/Over 100,000 rolls/)).toBeHidden();
  await page.getByText("Is the die fair?").click();
  await expect(page.getByText(/Over 100,000 rolls/)).toBeVisible();
});

test("an import lists all that it will change, and each entry that it leaves out", async ({ app }) => {
  const file = JSON.parse(BACKUP);
  file.history[1].sides[1] = file.history[1].sides[0];
  await app.preset({ language: "en", theme: "light" });
  await app.presetPeople("Ann", "Li");
  await app.open("/history");
  await app.import(JSON.stringify(file));
  for (const line of [
    "1 finished game will be added.",
    "Zoé will be added.",
    "a game under way will be added.",
    "Game no. 2 will be left out: it has one person on both sides.",
    /Take its settings too .*Français/,
  ]) {
    await expect(app.dialog).toContainText(line);
  }
  await app.play("confirm");
  await expect(app.games).toHaveCount(1);
  await expect(app.page.locator("html")).toHaveAttribute("lang", "en");
});

test("a face filters the games, and that person's page leads with their feats", async ({ app, page }) => {
  await app.presetPeople("Ann", "Bob", "Eve");
  for (const rival of ["Bob", "Bob", "Eve"]) {
    await app.open(`${ABOUT_TO_WIN}&player1=Ann&player2=${rival}`);
    if (rival === "Eve") await app.play("coach");
    await app.play("hold");
  }
  await app.open("/history");
  await app.click(app.face("Eve"));
  await expect(app.games).toHaveText([/Ann beat Eve.*coach/]);
  await app.click(app.face("Ann"));
  await expect(app.games).toHaveCount(3);
  await expect(page.locator(".pride")).toContainText(/3\s*wins in a row/i);
  await expect(page.locator("[data-accuracy=dice] .columns i")).toHaveCount(2);
});

test.describe("far down the list, on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test.beforeEach(async ({ app }) => {
    await app.open("/history");
    await app.import(backupOf(80));
    await app.play("confirm", "more");
    await app.games.nth(50).scrollIntoViewIfNeeded();
  });

  test("Back from a replay returns to the same place", async ({ app, page }) => {
    const link = app.games.nth(50).getByRole("link");
    const before = await link.boundingBox();
    await app.click(link);
    await expect(page.locator(".review .caption")).toHaveText("The start of the game.");
    await page.goBack();
    await expect(link).toBeFocused();
    expect((await link.boundingBox()).y).toBeCloseTo(before.y, 0);
  });

  test("Export, Import and a refusal are in view", async ({ app, page }) => {
    await expect(app.button("export")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("label.file")).toBeInViewport({ ratio: 1 });
    await app.import("name,score");
    await expect(app.alert).toBeInViewport({ ratio: 1 });
  });
});

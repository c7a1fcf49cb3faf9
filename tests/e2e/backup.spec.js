import { expect, key, test } from "./support/app.js";
import { violations } from "./support/axe.js";
import { BACKUP, backupOf } from "./support/backups.js";
import { faults } from "./support/faults.js";

test("a backup comes in as UTF-16 and goes out whole, and a bad file is refused", async ({ app, page }) => {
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

  await app.import(Buffer.from(`\ufeff${BACKUP.replaceAll("\n", "\r\n")}`, "utf16le"), "Copy of backup.txt");
  await expect(app.dialog).toContainText(/2 finished games.*Zoé.*Li/);
  await app.play("confirm");
  await expect(app.games).toHaveCount(2);
  const exported = await app.export();
  expect(JSON.parse(exported).history).toMatchObject(JSON.parse(BACKUP).history);
  await app.import(exported);
  await expect(app.dialog).toContainText("Rien ne change");
});

test("the dialog follows its ticks without moving them, and a deletion reaches the database", async ({ app, page }) => {
  await app.preset({ language: "en", theme: "light" });
  await app.presetPeople("Ann", "Li");
  await app.open("/history");
  const file = JSON.parse(backupOf(3));
  file.people.people[1].id = file.people.pair[0] = 202;
  for (const game of file.history) game.sides[1].person = 202;
  await app.import(JSON.stringify(file));
  const join = page.getByRole("checkbox", { name: "Li (here) and Li (in the backup) are one person" });
  const before = await join.boundingBox();
  await expect(join).toBeChecked();
  await app.click(join);
  await expect(app.dialog).toContainText("Li 2 will be added.");
  expect(await join.boundingBox()).toEqual(before);
  await expect(join).toBeFocused();
  await app.play("confirm");
  await expect(app.games).toHaveCount(3);

  const later = JSON.parse(await app.export());
  later.series.deleted = [{ game: later.history.pop().id, is_gone: { at: Date.now(), value: true } }];
  later.people.erased = [202];
  await page.setViewportSize({ width: 320, height: 568 });
  await app.import(JSON.stringify(later));
  await expect(page.getByText("Li 2 was erased")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(faults, { mayScroll: true })).toEqual([]);
  expect(await violations(page)).toEqual([]);
  await expect(app.dialog).toContainText("1 finished game will be deleted.");
  await app.play("confirm");
  await expect(app.games).toHaveCount(2);
});

/** Keeps the history busy, as a frozen tab would, until `release()` is called in the page. */
const holdHistory = (name) =>
  new Promise((held) => {
    indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
      const games = database.transaction(["games", "totals"], "readwrite").objectStore("games");
      let isHeld = true;
      window.release = () => (isHeld = false);
      const spin = () => isHeld && (games.count().onsuccess = spin);
      spin();
      held();
    };
  });

test("a silent history gives no part of a backup, and a deletion that failed never happens", async ({ app, page }) => {
  await app.open("/history");
  await app.import(backupOf(2));
  await app.play("confirm");
  let downloads = 0;
  page.on("download", () => downloads++);
  await page.evaluate(holdHistory, key("history"));
  await app.button("export").click();
  await expect(page.getByText("Making the backup")).toBeVisible();
  await expect(app.alert).toContainText("No backup was made");
  expect(downloads).toBe(0);
  await page.evaluate(() => window.release());
  await app.play("dismiss");

  await app.click(app.games.first().getByRole("link"));
  await app.play("delete");
  await page.evaluate(holdHistory, key("history"));
  await app.button("confirm").click();
  await expect(app.alert).toContainText("Nothing has changed");
  await page.evaluate(() => window.release());
  await expect(app.games).toHaveCount(2);
  expect(JSON.parse(await app.export()).history).toHaveLength(2);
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

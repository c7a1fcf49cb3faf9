// What the app leaves to the browser: dates, and the share sheet.
import { expect, test } from "./support/app.js";
import { backupOf } from "./support/backups.js";

test.describe("for a British reader", () => {
  test.use({ locale: "en-GB", timezoneId: "Europe/London" });

  test("dates are British in English, and French in French", async ({ app }) => {
    await app.open("/history");
    await app.import(backupOf(1));
    await app.play("confirm");
    await expect(app.games).toContainText(/1 Jan\b/);
    await app.change({ settings: { language: "fr" } });
    await expect(app.games).toContainText("1 janv.");
  });
});

test("a backup goes to a share sheet that takes files, and the download stays", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => !(files && sessionStorage.linksOnly);
    navigator.share = async ({ files }) => void (window.sent = await files[0].text());
  });
  await app.open("/history");
  await app.play("send-backup");
  await expect.poll(() => page.evaluate(() => window.sent)).toContain("face-a-face-backup");
  expect(await app.export()).toContain("face-a-face-backup");

  await page.evaluate(() => (sessionStorage.linksOnly = true));
  await app.reload();
  await expect(app.button("export")).toBeVisible();
  await expect(app.button("send-backup")).toHaveCount(0);
});

test("with nothing to share to, the link is still within reach", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
  await app.open("/dice?moves=46");
  await app.play("share", "share-game");
  await expect(app.dialog.getByRole("textbox")).toHaveValue(/\/dice\/?\?.*moves=46/);
});

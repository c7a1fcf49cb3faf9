import { FAR, NEAR, expect, test } from "./support/app.js";

for (const [level, path] of [
  ["easy", "/arena?vs=easy"],
  ["normal", `/arena?rules=duel&vs=normal&map=${FAR}`],
  ["perfect", "/dice?target=50&vs=perfect"],
]) {
  test(`a whole game against ${level}`, async ({ app }) => {
    await app.open(path);
    await expect(app.panel(2)).toContainText(new RegExp(`Computer${level}`, "i"));
    await app.playToTheEnd();
    await expect(app.log).toContainText("Computer");
    await expect(app.main).toHaveAttribute("data-winner");
  });
}

test("the computer can take the first seat, and takes a win that is there", async ({ app }) => {
  await app.open("/dice");
  await app.click(app.button("seat").first());
  await app.loadDice(1);
  await app.click(app.face("Normal"));
  await expect(app.log).toHaveText("Computer rolls a 1 straight away.");
  await app.open(`/arena?vs=perfect&seat=1&map=${NEAR}`);
  await app.expectBoth("health", [100, 74]);
});

test.describe("while the computer thinks", () => {
  test.beforeEach(async ({ app, page }) => {
    await page.clock.install();
    await app.open(`/arena?vs=perfect&map=${FAR}`);
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.cell("a2").click();
    await expect(app.prompt).toHaveText("Computer is playing…");
    await app.expectHook("busy", "true");
  });

  const expectOneReply = async (app) => {
    await app.page.clock.resume();
    await app.idle();
    expect(await app.moves("arena")).toMatch(/^a2-\w+$/);
  };

  test("a person can't play its turn", async ({ app }) => {
    await app.cell("j9").click();
    expect(await app.moves("arena")).toBe("a2");
    await expectOneReply(app);
  });

  for (const [name, interrupt] of [
    ["Undo", (app) => app.button("undo").click()],
    ["New game", (app) => app.newGameInstantly()],
  ]) {
    test(`${name} drops its move`, async ({ app, page }) => {
      await interrupt(app);
      await page.clock.runFor(10_000);
      await app.expectHook("turn", "1");
      expect(await app.moves("arena")).toBe("");
    });
  }

  test("Space finishes its turn with no pause", async ({ app, page }) => {
    await page.keyboard.press("Space");
    // The pauses before its move add up to more than this, and the solver's slices to less.
    await page.clock.runFor(300);
    await expect.poll(() => app.moves("arena")).toMatch(/^a2-\w+$/);
  });

  test("a reload lets it reply once", async ({ app, page }) => {
    await page.reload();
    await expectOneReply(app);
  });

  test("leaving the page pauses it", async ({ app, page }) => {
    await page.getByRole("link", { name: "Home" }).click();
    await page.clock.runFor(10_000);
    expect(await app.moves("arena")).toBe("a2");
    await page.goBack();
    await expectOneReply(app);
  });
});

import { FAR, NEAR, expect, test } from "./support/app.js";

test("Dice duel is chosen in New game, starts fair and plays to a win", async ({ app }) => {
  await app.open("/arena");
  await app.play("new");
  await app.click(app.dialog.locator("summary"));
  await app.choose("rules", "duel");
  await expect(app.dialog).toContainText("Blows roll a die");
  await app.play("confirm", "coach");
  await expect(app.field(1, "chance")).toContainText("%");
  expect(Math.abs(parseFloat(await app.field(1, "chance").textContent()) - 50)).toBeLessThanOrEqual(12);
  await app.playToTheEnd();
  await expect(app.main).toHaveAttribute("data-winner");
});

test("the bell counts down, and the weaker weapon acts first", async ({ app, page }) => {
  await app.open(`/arena?rules=duel&map=${FAR}&moves=d1-j9-${"d2-j10-d1-j9-".repeat(4)}`);
  await expect(page.locator(".countdown")).toHaveText("Bell in 2 moves. Player 2 would act first.");
  await app.play("d2", "j10");
  await app.expectHook("phase", "fight");
  await app.expectHook("turn", "2");
  await expect(app.log).toContainText("The bell rings");
});

test("each face's damage is shown, and a miss, a double and a riposte stand out", async ({ app, page }) => {
  const [faces, flash] = [page.locator(".face-damage"), page.locator("[data-flash]")];
  await app.open(`/arena?rules=duel&map=${NEAR}&moves=d1`);
  await expect(faces).toHaveText(["0", "26", "26", "26", "26", "52"]);
  await app.loadDice(1, 6, 4);
  await app.play("attack");
  await expect(flash).toHaveText("Miss");
  await expect(app.die).toHaveAttribute("data-die", "1");
  await expect(app.button("undo")).toBeDisabled();
  await app.play("defend");
  await expect(faces).toHaveText(["0", "13", "13", "13", "13", "26"]);
  await app.play("attack");
  await expect(flash).toHaveText("Double! −26");
  await expect(app.button("defend")).toBeDisabled();
  await expect(faces).toHaveText(["10", "10", "10", "20", "20", "20"]);
  await app.play("attack");
  await expect(flash).toHaveText("Riposte! −20");
  await app.reload();
  await app.expectBoth("health", [80, 74]);
  await expect(app.log).toContainText(/misses.*readies a riposte.*double!.*ripostes with a 4/);
});

test("How to play follows the rule set", async ({ app }) => {
  for (const [path, lesson] of [
    ["/dice?target=50", "bank 50 points"],
    ["/arena", "Attack, or defend"],
    ["/arena?rules=duel", "the bell"],
  ]) {
    await app.open(path);
    await app.play("help");
    await expect(app.dialog).toContainText(lesson);
  }
});

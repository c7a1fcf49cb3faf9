// Several people on one device: who is playing, each pair's game, and editing people.
import { ABOUT_TO_WIN, expect, test } from "./support/app.js";
import { faults } from "./support/faults.js";

test.use({ viewport: { width: 360, height: 640 } });

const TWELVE = "Ann Bob Eve Tom Zoé Léa Max Ida Hugo Noé Lou Maximilienne".split(" ");
const boxButton = (app, action, kind) => app.button(action).nth(kind === "dice" ? 0 : 1);

/** From Home, in four taps. */
async function start(app, kind, one, other) {
  await app.click(boxButton(app, "two-players", kind), app.face(one), app.face(other), app.button("confirm"));
}

test("with two people a game is one tap from Home, and keeps its head start", async ({ app }) => {
  await app.open("/dice?target=50&start=0-20&moves=666666666h");
  await app.goHome();
  await app.openBox("dice");
  await app.expectBoth("global", [0, 20]);
  await app.goHome();
  await app.click(boxButton(app, "alone", "arena"));
  await app.expectNames("Player 1", "Computer");
});

for (const language of ["en", "fr"]) {
  test(`twelve people and the computer fit one sheet, in ${language}`, async ({ app, page }) => {
    await app.presetPeople(...TWELVE);
    await app.preset({ language });
    await app.open("/");
    await app.click(boxButton(app, "alone", "arena"), app.face("Maximilienne"));
    await app.choose("rules", "tide");
    await app.click(app.button("lean").first());
    expect(await app.dialog.evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
    expect(await page.evaluate(faults)).toEqual([]);
    await app.play("confirm");
    await app.expectBoth("health", [120, 100]);
  });
}

test("each pair has its game and its habits, and only its own game is asked about", async ({ app, page }) => {
  await app.presetPeople("Ann", "Bob", "Eve", "Tom");
  await app.open("/arena?rules=tide&health=100-140&player1=Eve&player2=tom");
  await app.click(page.locator("[data-reachable]").first());
  const theirs = await app.moves("arena");
  await app.goHome();
  await start(app, "arena", "Ann", "Bob");
  await app.expectBoth("health", [100, 100]);
  await app.click(page.locator("[data-reachable]").first());
  await app.goHome();
  const resumes = page.locator("[data-resume]");
  await expect(resumes.first()).toHaveAttribute("data-resume", /^\/arena\?player1=Ann&player2=Bob&rules=classic/);
  await app.click(resumes.last());
  await app.expectNames("Eve", "Tom");
  expect(await app.moves("arena")).toBe(theirs);

  await app.goHome();
  await start(app, "arena", "Tom", "Eve");
  await expect(app.dialog).toContainText("Eve: 100 · Tom: 140");
  await expect(app.button("cancel")).toHaveClass(/primary/);
  await app.play("confirm");
  await app.expectNames("Tom", "Eve");
  await app.expectBoth("health", [140, 100]);
});

test("Home shows four games and then more, fits the screen, and gives one up after a question", async ({
  app,
  page,
}) => {
  await app.presetPeople(...TWELVE.slice(0, 6));
  await app.preset({ language: "fr" });
  for (const name of TWELVE.slice(1, 6)) await app.open(`/dice?moves=46h&player1=Ann&player2=${name}`);
  await app.goHome();
  const resumes = page.locator("[data-resume]");
  await expect(resumes).toHaveCount(4);
  expect(await page.evaluate(faults)).toEqual([]);
  await app.play("more");
  await expect(resumes).toHaveCount(5);
  await app.click(app.button("give-up").first(), app.button("confirm"));
  await expect(resumes).toHaveCount(4);
  await expect(resumes.first()).toHaveAttribute("data-resume", /player2=Zo%C3%A9/);
});

test("two tabs play two pairs' games, and each reloads into its own", async ({ app, openTab }) => {
  await app.presetPeople("Ann", "Bob", "Eve", "Tom");
  await app.open("/dice?moves=46&player1=Ann&player2=Bob");
  const other = await openTab();
  await other.open("/dice?moves=22&player1=Eve&player2=Tom");
  await app.play("hold");
  await other.play("hold");
  await app.reload();
  await app.expectBoth("global", [10, 0]);
  await other.expectBoth("global", [4, 0]);
});

test("a visitor's game counts for nobody, until a tap on the face seats someone", async ({ app }) => {
  await app.presetPeople("Ann", "Bob", "Eve");
  await app.open(`${ABOUT_TO_WIN}&player1=Evelyn&player2=ANN`);
  await expect(app.detail).toContainText("counts for nobody");
  await app.click(app.field(1, "name"), app.face("Eve"));
  await app.expectNames("Eve", "Ann");
  await app.play("hold");
  await expect(app.panel(1)).toContainText("1 win");
  await expect(app.button("seat")).toHaveCount(0);
});

test("after two losses running, one tap gives a head start for the rematch", async ({ app, page }) => {
  for (const offers of [0, 1]) {
    await app.open(ABOUT_TO_WIN);
    await app.play("hold");
    await expect(app.button("suggestion")).toHaveCount(offers);
  }
  await expect(app.button("suggestion")).toHaveText("Rematch with +5 for Player 2");
  expect(await page.evaluate(faults)).toEqual([]);
  await app.play("suggestion");
  await app.expectBoth("global", [0, 5]);
});

test("a name is taken whole or not at all, and adding a person seats nobody", async ({ app, page }) => {
  await app.presetPeople("Maman", "Bob");
  await app.open("/dice?start=0-30");
  await app.play("new", "people", "add-person");
  const field = page.getByLabel("Name of player 3");
  await expect(field).toBeFocused();
  await field.pressSequentially("Maman");
  await field.press("Enter");
  await expect(app.dialog).toContainText("Someone else has this name.");
  await expect(field).toHaveAttribute("data-name", "Player 3");
  await field.fill("Zoe\u0301");
  await app.click(app.button("avatar").last(), page.getByRole("button", { name: "Panda" }));
  await app.play("close");
  await expect(app.face("Zoé").locator("[href='#panda']")).toHaveCount(1);
  await app.play("confirm");
  await app.expectNames("Maman", "Bob");
  await app.expectBoth("global", [0, 30]);
});

test("a removed person's game is put away, and comes back with their name", async ({ app, page }) => {
  await app.presetPeople("Ann", "Bob", "Tom");
  await app.open("/dice?moves=46h&player1=Ann&player2=Tom");
  await app.play("settings");
  await app.click(page.getByRole("button", { name: "Remove Tom" }));
  await expect(app.dialog).toContainText("1 game under way will be put away");
  await app.play("confirm", "close");
  await expect(page).toHaveURL(`${app.origin}/`);
  await expect(page.locator("[data-resume]")).toHaveCount(0);
  await app.play("settings", "add-person");
  await app.rename("Player 4", "tom");
  await app.play("confirm", "close");
  await expect(page.locator("[data-resume]")).toHaveAttribute("data-resume", /player2=Tom/);
});

test("two entries are joined by hand unless they have played each other, and Settings follows other tabs", async ({
  app,
  page,
  openTab,
}) => {
  await app.presetPeople("Ann", "Bob", "Bobby");
  await app.open(ABOUT_TO_WIN);
  await app.play("hold", "settings");
  const other = await openTab();
  await other.open("/");
  await other.play("settings");
  await app.click(page.getByRole("button", { name: "Bob: this is the same person as…" }), app.face("Ann"));
  await expect(app.dialog).toContainText("have played each other");
  await expect(app.button("confirm")).toBeDisabled();
  await app.click(app.face("Bobby"), app.button("confirm"));
  await app.rename("Ann", "Anna");
  await app.expectNames("Anna", "Bobby");
  await expect(other.page.getByRole("textbox")).toHaveCount(2);
  await expect(other.page.getByRole("textbox").first()).toHaveValue("Anna");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Mobile Safari/604.1" });

  test("installing says that the app starts empty, and offers the backup first", async ({ app, page }) => {
    await app.presetPeople("Ann", "Bob");
    await app.open("/");
    expect(await page.evaluate(faults)).toEqual([]);
    await app.play("install");
    await expect(app.dialog).toContainText("starts empty");
    expect(await app.export()).toContain("Ann");
  });
});

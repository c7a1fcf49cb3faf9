// Several people on one device: Home, the sheet of faces and the people's editor.
import { ABOUT_TO_WIN, expect, test } from "./support/app.js";
import { faults } from "./support/faults.js";

test.use({ viewport: { width: 360, height: 640 } });

const TWELVE = "Ann Bob Eve Tom Zoé Léa Max Ida Hugo Noé Lou Maximilienne".split(" ");
const SIZES = [
  [1280, 800],
  [820, 1180],
  [844, 390],
  [320, 568],
  [390, 844],
];
const boxButton = (app, action, kind) => app.button(action).nth(kind === "dice" ? 0 : 1);

/** From Home, in four taps. */
async function start(app, kind, one, other) {
  await app.click(boxButton(app, "two-players", kind), app.face(one), app.face(other), app.button("confirm"));
}

test("a first visit fills the screen, with each game one tap away and High tide on show", async ({ app, page }) => {
  await app.open("/");
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const last = await app.button("people").boundingBox();
    expect(height - last.y - last.height, `left empty at ${width}×${height}`).toBeLessThan(24);
    expect(await page.evaluate(faults)).toEqual([]);
  }
  await app.openBox("dice");
  await app.expectNames("Player 1", "Player 2");
  await app.goHome();
  await app.click(boxButton(app, "alone", "arena"));
  await app.expectHook("phase", "move");
  await app.goHome();
  await app.play("featured");
  await expect(page.getByRole("radio", { name: "High tide" })).toBeChecked();
  await app.play("confirm");
  expect(await app.stored("arena")).toContain("rules=tide");
});

test("nothing on Home moves when the app takes over from the first paint", async ({ app, page }) => {
  const places = async () => {
    const found = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const corners = (all) => all.map((it) => it.getBoundingClientRect()).map(({ x, y }) => [x, y]);
      found.push(await page.locator(".brand, .cover, .lid h2").evaluateAll(corners));
    }
    // High tide's cover comes with the app.
    return found.map((corners) => corners.slice(0, 5));
  };
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => isReleased.then(() => route.continue()));
  await page.goto(app.origin, { waitUntil: "commit" });
  await page.locator("#splash .brand").waitFor();
  const before = await places();
  release();
  await app.idle();
  expect(await places()).toEqual(before);
});

test("twelve people and every rival fit one sheet, in both languages", async ({ app, page }) => {
  await app.presetPeople(...TWELVE);
  await app.open("/");
  await app.click(boxButton(app, "alone", "arena"), app.face("Maximilienne"));
  await app.choose("rules", "tide");
  await app.click(app.button("lean").first());
  for (const language of ["fr", "en"]) {
    await app.change({ settings: { language } });
    expect(await app.dialog.evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
    expect(await page.evaluate(faults)).toEqual([]);
  }
  await app.play("first", "confirm");
  await app.expectBoth("health", [120, 100]);
});

test("on the narrowest phone, names wrap before they are cut, and so does a head start", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.presetPeople("Grand-père Max", "Grand-père Marc", "Zoé");
  await app.preset({ language: "fr" });
  await app.open("/");
  await app.click(boxButton(app, "two-players", "dice"), app.face("Grand-père Max"), app.face("Grand-père Marc"));
  await app.click(app.button("lean").last());
  await expect(page.locator(".said")).toHaveText("Grand-père Marc part avec 10 points d’avance");
  const cut = await page
    .locator(".face .label, .said, .resident .name")
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
  expect(cut).toEqual([]);
});

test("Home shows four games and then more, resumes one, and gives one up after a question", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.presetPeople(...TWELVE.slice(0, 6));
  await app.open("/");
  for (const name of TWELVE.slice(1, 6)) {
    await start(app, "dice", "Ann", name);
    await app.loadDice(4);
    await app.play("roll", "hold");
    await app.goHome();
  }
  const resumes = page.locator("[data-resume]");
  await expect(resumes).toHaveCount(4);
  await app.play("more");
  await expect(resumes).toHaveCount(5);
  await app.click(app.button("give-up").first());
  await expect(app.button("cancel")).toHaveClass(/primary/);
  await app.play("confirm");
  await expect(resumes).toHaveCount(4);
  expect(await page.evaluate(faults)).toEqual([]);
  await expect(resumes.first()).toHaveAttribute("data-resume", /^\/dice\?.*moves=4h.*player1=Ann&player2=Zo%C3%A9/);
  await app.click(resumes.last());
  await app.expectNames("Ann", "Bob");
});

test("two tabs play two pairs' games, each reloads into its own, and the editor follows", async ({ app, openTab }) => {
  await app.presetPeople("Ann", "Bob", "Eve", "Tom");
  await app.open("/dice?moves=46&player1=Ann&player2=Bob");
  const other = await openTab();
  await other.open("/dice?moves=22&player1=Eve&player2=Tom");
  await app.play("hold");
  await other.play("hold");
  await app.reload();
  await app.expectBoth("global", [10, 0]);
  await other.expectBoth("global", [4, 0]);
  await other.play("new", "people");
  await app.play("new", "people");
  await app.rename("Ann", "Anna");
  await expect(other.page.getByRole("textbox").first()).toHaveValue("Anna");
});

test("a tap on a visitor's face seats someone", async ({ app }) => {
  await app.presetPeople("Ann", "Bob", "Eve");
  await app.open("/dice?moves=4&player1=Evelyn&player2=ANN");
  await app.click(app.button("seat").first(), app.face("Eve"));
  await app.expectNames("Eve", "Ann");
});

test("after two losses running, one tap gives a head start for the rematch", async ({ app, page }) => {
  await app.presetPeople("Ann", "Bob");
  for (const offers of [0, 1]) {
    await app.open(`${ABOUT_TO_WIN}#player1=Ann&player2=Bob`);
    await app.play("hold");
    await expect(app.button("suggestion")).toHaveCount(offers);
  }
  await expect(app.button("suggestion")).toHaveText("Rematch with +5 for Bob");
  expect(await page.evaluate(faults)).toEqual([]);
  await app.play("suggestion");
  await app.expectBoth("global", [0, 5]);
});

test("a link's name finds its person, whatever its letter case and Unicode form", async ({ app, page }) => {
  await app.presetPeople("Zoé", "Bob");
  await app.open("/dice?moves=4#player1=ZOE%CC%81&player2=Zoe");
  await expect(page.locator("[data-field=name]")).toHaveText(["Zoé", "Zoe"]);
});

test("people are added, named, joined, removed and erased from Home", async ({ app, page }) => {
  await app.presetPeople("Maman", "Bob", "Bobby", "Tom");
  await app.open("/");
  await app.play("people", "add-person");
  const field = page.getByLabel("Name of player 5");
  await expect(field).toBeFocused();
  await field.pressSequentially("Maman");
  // Safari's Enter, as it ends an input method's composition.
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await app.idle();
  await expect(app.dialog).not.toContainText("Someone else has this name.");
  await field.press("Enter");
  await expect(app.dialog).toContainText("Someone else has this name.");
  await field.fill("Zoe\u0301");
  await app.click(app.button("avatar").last(), page.getByRole("button", { name: "Panda" }));
  await expect(page.locator(".household [href='#panda']")).toHaveCount(1);

  const menuOf = (name) => page.getByRole("button", { name: `${name}: join, remove or erase` });
  await app.click(menuOf("Bob"), app.button("join"), app.face("Bobby"), app.button("confirm"));
  await app.click(menuOf("Tom"), app.button("remove-person"), app.button("confirm"));
  await app.click(menuOf("Maman"), app.button("remove-person"), page.getByRole("checkbox"), app.button("confirm"));
  await expect(page.locator(".household .name")).toHaveText(["Bobby", "Zoé", "Edit"]);
  expect(await app.stored("people")).not.toContain("Maman");

  await app.rename("Zoé", "tom");
  await page.keyboard.press("Escape");
  await expect(page.locator('input[data-name="tom"]')).toBeVisible();
});

test.describe("in Safari on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Mobile Safari/604.1" });

  test("Home says how to keep the household until it is backed up, and an opener gets the focus back", async ({
    app,
    page,
  }) => {
    await app.presetPeople("Ann", "Bob");
    await app.open("/");
    // Safari doesn't focus a button that is clicked.
    await page.evaluate(() => addEventListener("mousedown", (event) => event.preventDefault()));
    await app.play("people", "close");
    await expect(app.button("people")).toBeFocused();

    await expect(app.main).toContainText("Safari erases");
    expect(await page.evaluate(faults, { mayScroll: true })).toEqual([]);
    await app.play("how-to-install");
    await expect(app.dialog).toContainText("starts empty");
    expect(await app.export()).toContain("Ann");
    await expect(app.main).not.toContainText("Safari erases");
  });
});

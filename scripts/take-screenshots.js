// @ts-check
// Plays a household's evening on the release build, and photographs it for the README. Every die is
// really rolled, so the pictures differ each time. Called by scripts/assets.
import { chromium } from "@playwright/test";
import { App, nextChoice } from "../tests/e2e/support/app.js";
import { setUpCup } from "../tests/e2e/support/cups.js";
import { serve } from "../tests/e2e/support/server.js";

const FAMILY = ["Maman", "Papa", "Zoé", "Tom"];
const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 720 };

const host = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: PHONE, locale: "en-GB", reducedMotion: "reduce" });
const app = new App(page, host.origin);

/** An `<img>` of the screen as it is. */
async function photograph() {
  await page.mouse.move(0, 0);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** @param {number} steps */
async function playOn(steps) {
  for (let step = 0; step < steps && !(await app.isOver()); step++) await app.play(await page.evaluate(nextChoice));
}

/** @param {string} setting @param {string} value */
async function set(setting, value) {
  await app.play("settings");
  await app.choose(setting, value);
  await app.play("close");
}

/** Deals High tide until the coach rates the moves at three different chances or more. */
async function findARealChoice() {
  const chances = () => page.locator("[data-reachable]").allTextContents();
  await app.open("/arena?rules=tide&player1=Zoé&player2=Papa");
  await app.play("coach");
  for (;;) {
    await playOn(4);
    await page.getByText("Working it out").first().waitFor({ state: "detached" });
    if (new Set(await chances()).size >= 3) return;
    await app.openAfresh("/arena?rules=tide&player1=Zoé&player2=Papa");
  }
}

await app.presetPeople(...FAMILY);
await app.open("/cup");
await setUpCup(app, FAMILY, { target: "50" });
for (let game = 0; game < 4; game++) {
  await app.play("next-game");
  await app.playToTheEnd();
}
await app.open("/cup");
const cup = await photograph();

await page.setViewportSize(LAPTOP);
await findARealChoice();
const laptop = await photograph();

await page.setViewportSize(PHONE);
await app.open("/dice?player1=Tom&player2=Maman");
await set("language", "fr");
await playOn(27);
const pig = await photograph();
await set("language", "en");
await app.goHome();
const home = await photograph();
await set("theme", "dark");
await app.open("/puzzles?book=first&n=5");
const puzzle = await photograph();

for (const [name, images] of Object.entries({ laptop: [laptop], phones: [home, pig, cup, puzzle] })) {
  const sheet = await browser.newPage({ viewport: { ...LAPTOP, width: name === "phones" ? 1500 : LAPTOP.width } });
  await sheet.setContent(images.join(""));
  await sheet.addStyleTag({
    content: "body{display:flex;justify-content:space-between;margin:0}img{border-radius:18px}",
  });
  await sheet.screenshot({ path: `docs/${name}.png`, omitBackground: true });
}
await browser.close();
host.stop();

// @ts-check
// Photographs a household's evening on the release build, for the README. Called by scripts/assets.
import { chromium } from "@playwright/test";
import { App, NEAR, SCATTERED } from "../tests/e2e/support/app.js";
import { serve } from "../tests/e2e/support/server.js";

const FAMILY = ["Zoé", "Papa", "Maman", "Tom"];
const LAPTOP = { width: 1024, height: 700 };
const PHONE = { width: 390, height: 780 };
const GAP = 20;

const PIG = "/dice?moves=4665h35436h256h61345266h356#player1=Zoé&player2=Papa";
const DUEL = `/arena?map=${SCATTERED}&moves=b4-i7#player1=Maman&player2=Tom`;
const FIGHT = `/arena?rules=duel&map=${NEAR}&moves=d1-x3-x4-x2-p#player1=Tom&player2=Zoé`;

const host = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", hasTouch: true });
const app = new App(page, host.origin);

/** An `<img>` of the screen as it is. @param {typeof PHONE} size */
async function photograph(size) {
  await page.setViewportSize(size);
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** @type {(name: string, size: typeof PHONE, images: string[]) => Promise<void>} */
async function saveSideBySide(name, { width, height }, images) {
  const sheet = await browser.newPage({ viewport: { width: (width + GAP) * images.length - GAP, height } });
  await sheet.setContent(images.join(""));
  await sheet.addStyleTag({ content: `body{display:flex;gap:${GAP}px;margin:0}img{border-radius:18px}` });
  await sheet.screenshot({ path: `docs/${name}.png`, omitBackground: true });
}

await app.presetPeople(...FAMILY);
await app.open(PIG);
const [widePig, pig] = [await photograph(LAPTOP), await photograph(PHONE)];
await app.open(DUEL);
const duel = await photograph(LAPTOP);
await app.open("/");
const home = await photograph(PHONE);
await app.open(FIGHT);
const fight = await photograph(PHONE);
await app.open("/journey");
await app.click(app.face("Zoé"));
const journey = await photograph(PHONE);

await saveSideBySide("laptop", LAPTOP, [widePig, duel]);
await saveSideBySide("phones", PHONE, [home, pig, fight, journey]);
await browser.close();
host.stop();

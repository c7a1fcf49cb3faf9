// @ts-check
// Renders the icons from the logo in art/. Called by scripts/assets.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { sprite } from "./styles.js";

const logo = /<symbol id="logo"[^>]*>(.*?)<\/symbol>/s.exec(sprite)?.[1];

/**
 * @param {number} scale The logo's share of the width.
 * @param {number} radius Of the corners, out of 64.
 */
const icon = (scale, radius) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="${radius}" fill="#1b4d3a"/>` +
  `<g transform="translate(32 32) scale(${scale}) translate(-32 -32)">${logo}</g></svg>\n`;

const rounded = icon(0.86, 14);
writeFileSync("public/icons/icon.svg", rounded);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const { name, size, svg } of [
  { name: "icon-192", size: 192, svg: rounded },
  { name: "icon-512", size: 512, svg: rounded },
  // A launcher may crop all but the central 80%.
  { name: "maskable-512", size: 512, svg: icon(0.7, 0) },
  { name: "apple-touch-icon", size: 180, svg: icon(0.82, 0) },
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();

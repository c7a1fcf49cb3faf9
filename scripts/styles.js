// @ts-check
// Gathers the style sheets and the art. A sheet's folder is its cascade layer, so no order matters.
import { readFileSync, readdirSync } from "node:fs";

/** The weakest first. */
const LAYERS = ["tokens", "base", "components", "pages", "preferences"];
const SHEETS = LAYERS.flatMap((layer) => readdirSync(`style/${layer}`).map((file) => `${layer}/${file}`)).sort();

/** What Home and the empty table need before the wasm says so on its first line, and goes in the page. */
const isFirstPaint = (/** @type {string} */ sheet) =>
  readFileSync(`style/${sheet}`, "utf8").startsWith("/* First paint");

/** @type {(sheets: string[]) => import("esbuild").StdinOptions} */
const importing = (sheets) => ({
  contents: [`@layer ${LAYERS};`, ...sheets.map((it) => `@import "./${it}" layer(${it.split("/")[0]});`)].join("\n"),
  resolveDir: "style",
  loader: "css",
});

export const firstPaintStyles = importing(SHEETS.filter(isFirstPaint));
export const laterStyles = importing(SHEETS.filter((sheet) => !isFirstPaint(sheet)));

/** Every file of art/, as one sprite. */
export const sprite = `<svg class="sprite" aria-hidden="true">${readdirSync("art")
  .sort()
  .map((file) => readFileSync(`art/${file}`, "utf8").replace(/^<svg[^>]*>|<\/svg>\s*$|<!--.*?-->/gs, ""))
  .join("")}</svg>`;

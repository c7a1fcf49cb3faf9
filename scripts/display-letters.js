// @ts-check
// What the display font's subset must hold, for scripts/assets and for the test of it.
import { readFileSync, readdirSync } from "node:fs";

const PHRASES = "src/text/phrases";
/** Names, scores, and the signs that the app sets itself. Other letters use the system's serif. */
const ALWAYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789ÀÇÈÉàâçèéêëîïôùûœ !%'+,-./:;?\u00a0–’…−";

/** Those, and every character of every phrase. */
export function displayLetters() {
  const strings = readdirSync(PHRASES, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".rs") && file !== "mod.rs")
    .flatMap((file) => readFileSync(`${PHRASES}/${file}`, "utf8").match(/\/\/.*|"(?:[^"\\]|\\[^])*"/g) ?? [])
    .filter((match) => match.startsWith('"'));
  return [...new Set(ALWAYS + strings.join("").replace(/\\u\{\w+\}|\\[^]|["{|}\n]/g, ""))].sort().join("");
}

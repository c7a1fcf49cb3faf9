// @ts-check
// Measures the release build in Chromium and prints Markdown. Run it with scripts/bench.
import { SITES } from "../../tests/e2e/support/server.js";
import { weigh } from "../../tests/e2e/support/weight.js";
import { history } from "./history.js";
import { loading, puzzles } from "./loading.js";
import { memory } from "./memory.js";
import { playing, profile } from "./playing.js";
import { heading, row } from "./report.js";
import { browser, host } from "./session.js";
import { solvers, worker } from "./solvers.js";

function weight() {
  heading("File", "After brotli");
  const sizes = Object.entries(weigh(SITES.root));
  for (const [file, size] of [
    ...sizes,
    /** @type {const} */ (["Total", sizes.reduce((sum, [, size]) => sum + size, 0)]),
  ]) {
    row(file, `${(size / 1000).toFixed(1)} kB`);
  }
}

const PARTS = [weight, loading, playing, memory, profile, puzzles, history, solvers, worker];
const chosen = process.argv.slice(2);
try {
  const names = PARTS.map(({ name }) => name);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no part named ${unknown}. The parts are: ${names.join(", ")}.`);
  console.log(`Chromium ${browser.version()}`);
  for (const part of PARTS) if (chosen.length === 0 || chosen.includes(part.name)) await part();
} finally {
  await browser.close();
  host.stop();
}

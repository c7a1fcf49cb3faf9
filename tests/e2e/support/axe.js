import { readFileSync } from "node:fs";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** What axe reports on the page as it stands. With `rules`, of those alone. */
export async function violations(page, rules) {
  // Loaded once for each page. Until then, `window.axe` is the weapon's picture.
  if (!(await page.evaluate(() => Boolean(window.axe?.run)))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"], runOnly };
    // The sprite is never shown, and has most of the page's elements.
    const { violations } = await window.axe.run({ exclude: [".sprite"] }, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, rules);
}

import { expect, test } from "@playwright/test";
import { SITES } from "./support/server.js";
import { weigh } from "./support/weight.js";

test("all that offline play needs stays under the 570 kB limit", () => {
  const sizes = weigh(SITES.root);
  expect(Object.keys(sizes).join()).toMatch(/\.html.*\.wasm.*\.woff2/);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.log(`${(total / 1000).toFixed(1)} kB after brotli`);
  expect(total).toBeLessThanOrEqual(570_000);
});

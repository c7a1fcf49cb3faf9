import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { SITES } from "./support/server.js";
import { weigh } from "./support/weight.js";

test("all that offline play needs stays under 655 kB", () => {
  const sizes = weigh(SITES.root);
  expect(Object.keys(sizes).join()).toMatch(/\.html.*\.wasm.*\.woff2/);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.log(`${(total / 1000).toFixed(1)} kB after brotli`);
  expect(total).toBeLessThanOrEqual(655_000);
});

const wasmOf = (site) => readdirSync(site).find((file) => file.endsWith(".wasm"));

test("one wasm serves every base path and label", () => {
  expect([SITES.games, SITES.next].map(wasmOf)).toEqual([wasmOf(SITES.root), wasmOf(SITES.root)]);
});

test("the wasm names no folder of the machine that built it", () => {
  const wasm = readFileSync(`${SITES.root}/${wasmOf(SITES.root)}`, "latin1");
  expect(/crates\/[\w-]+-\d/.test(wasm), "a remapped path").toBe(true);
  for (const folder of [`${process.cwd()}/target/`, "/registry/src/", "/toolchains/"])
    expect(wasm.includes(folder), folder).toBe(false);
});

// @ts-check
import js from "@eslint/js";
import globals from "globals";

/** By scripts/bundle.js. */
const DEFINED = ["SITE", "LOADER", "STYLES", "ART", "RELEASE"];

export default [
  { ignores: ["dist", "target", "test-results", "tests/fixtures"] },
  js.configs.recommended,
  {
    files: ["public/*.js"],
    languageOptions: { globals: Object.fromEntries(DEFINED.map((name) => [name, "readonly"])) },
  },
  { files: ["public/*.js"], ignores: ["public/service-worker.js"], languageOptions: { globals: globals.browser } },
  // The JavaScript of 2009 has no `catch` without a name.
  { files: ["public/first-paint.js"], rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["public/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and send functions into the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["benches/**"],
    languageOptions: { globals: { when: "readonly", playable: "readonly", observed: "readonly" } },
  },
];

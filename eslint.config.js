// @ts-check
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["public/loader.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["public/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // These run in Node, and send functions into the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["benches/**"],
    languageOptions: { globals: { when: "readonly", playable: "readonly", observed: "readonly" } },
  },
];

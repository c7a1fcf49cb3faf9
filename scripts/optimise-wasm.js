// @ts-check
// Runs the wasm-opt of package-lock.json, so that every way of building makes the same wasm.
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";

const WASM_OPT = "node_modules/binaryen/bin/wasm-opt";
/** For brotli's sake, as in scripts/build: no inlining, and the copies of a generic function side by side. */
const OPTIONS = ["-Oz", "--skip-pass=inlining-optimizing", "--reorder-functions-by-name"];
const KEPT = "target/wasm-opt";

/**
 * The latest result is kept, since a site for another base path has the same wasm.
 * @param {string} file
 * @returns {string} The optimised file.
 */
export function optimise(file) {
  const inputs = [readFileSync(file), readFileSync(WASM_OPT), Buffer.from(OPTIONS.join())];
  const result = `${KEPT}/${hash("sha256", Buffer.concat(inputs))}.wasm`;
  if (!existsSync(result)) {
    rmSync(KEPT, { recursive: true, force: true });
    mkdirSync(KEPT, { recursive: true });
    execFileSync(process.execPath, [WASM_OPT, ...OPTIONS, file, "-o", `${KEPT}/unfinished`], { stdio: "inherit" });
    renameSync(`${KEPT}/unfinished`, result);
  }
  return result;
}

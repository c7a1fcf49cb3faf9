import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

/** The brotli size in bytes of each file that offline play needs: the service worker, and all that it caches. */
export function weigh(site) {
  const worker = readFileSync(join(site, "service-worker.js"), "utf8");
  const cached = [...worker.matchAll(/"([^"]+)":"[0-9a-f]{64}"/g)].map(([, file]) => file);
  const files = ["index.html", "service-worker.js", ...cached];
  return Object.fromEntries(files.map((file) => [file, brotliCompressSync(readFileSync(join(site, file))).length]));
}

// @ts-check
// Trunk's post-build hook. Turns its output into a site that any static host can serve.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join, relative, resolve } from "node:path";
import { buildSync } from "esbuild";
import { minify } from "html-minifier-terser";
import { optimise } from "./optimise-wasm.js";
import { firstPaintStyles, laterStyles, sprite } from "./styles.js";

/** Each gets a copy of the page, so that deep links need no rewrite rule. @type {string[]} */
const ROUTES = JSON.parse(readFileSync("public/routes.json", "utf8"));
/** The oldest that the README promises. */
const BROWSERS = ["safari16.4", "chrome111", "firefox121"];

const { TRUNK_STAGING_DIR: site = "", TRUNK_PUBLIC_URL: base = "/", TRUNK_PROFILE: profile } = process.env;
const isRelease = profile === "release";
/** scripts/run makes a release in all but its weight. */
const isOptimised = isRelease && process.env.TRUNK_BUILD_CARGO_PROFILE !== "quick";

/** @type {(bytes: string | Buffer, encoding?: "hex" | "base64") => string} */
const digest = (bytes, encoding = "hex") => createHash("sha256").update(bytes).digest(encoding);

/** @type {(entry: string | import("esbuild").StdinOptions, options?: import("esbuild").BuildOptions) => string} */
const bundle = (entry, options) =>
  buildSync({
    ...(typeof entry === "string" ? { entryPoints: [entry] } : { stdin: entry }),
    bundle: true,
    minify: isRelease,
    target: BROWSERS,
    charset: "utf8",
    ...options,
    write: false,
  }).outputFiles[0].text;

/** @type {(name: string, bytes: string | Buffer) => string} */
function write(name, bytes) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), bytes);
  return name;
}

/** Named after its final bytes, so that a host may cache it for ever. @type {typeof write} */
const writeHashed = (name, bytes) => base + write(name.replace(".", `-${digest(bytes).slice(0, 16)}.`), bytes);

const compiled = join(site, "app_bg.wasm");
const wasmBytes = readFileSync(isOptimised ? optimise(compiled) : compiled);
const wasm = writeHashed("app.wasm", wasmBytes);
const label = process.env.FACE_A_FACE_BUILD_LABEL ?? "";
const define = {
  SITE: JSON.stringify({ base, routes: ROUTES, wasm, wasmSize: wasmBytes.length, isRelease, label }),
  STYLES: JSON.stringify(bundle(laterStyles)),
  ART: JSON.stringify(sprite),
};
const alias = { "wasm-glue": resolve(site, "app.js") };
const loader = writeHashed("app.js", bundle("public/loader.js", { format: "esm", define, alias }));
for (const used of ["app_bg.wasm", "app.js", "snippets"]) rmSync(join(site, used), { recursive: true, force: true });

// A manifest's id is relative to the origin, so two copies on one origin would be one app.
const manifest = JSON.parse(readFileSync("public/manifest.webmanifest", "utf8"));
write("manifest.webmanifest", JSON.stringify({ ...manifest, id: base }));

// The first paint waits for no other request.
const style = bundle(firstPaintStyles, { external: ["*.woff2"] }).replace("fonts/", `${base}fonts/`);
const script = bundle("public/first-paint.js", {
  define: { ...define, LOADER: JSON.stringify(loader) },
  target: "es5",
});
const head = `<script>${script}</script><style>${style}</style>`;

/** @param {string} text */
const allow = (text) => `'sha256-${digest(text, "base64")}'`;
const policy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' ${allow(script)}`,
  `style-src 'self' ${allow(style)}`,
  "object-src 'none'; base-uri 'none'; form-action 'none'",
].join("; ");

// Hosts hide dotfiles. The font's licence isn't needed to play, nor are the icons that installing copies.
const files = readdirSync(site, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => relative(site, join(entry.parentPath, entry.name)))
  .filter((file) => file !== "index.html" && ![".txt", ".png"].includes(extname(file)) && !/(^|\/)\./.test(file))
  .sort();
const digests = Object.fromEntries(files.map((file) => [file, digest(readFileSync(join(site, file)))]));

const template = readFileSync(join(site, "index.html"), "utf8").replaceAll("%BASE%", base);
const contents = [template, head, readFileSync("public/service-worker.js"), JSON.stringify(digests)];
const name = digest(contents.join()).slice(0, 16);
// A debug build has no policy, since Trunk's auto-reload injects a script.
const seal = `<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="release" content="${name}">`;
const tidy = {
  collapseWhitespace: true,
  removeComments: true,
  ignoreCustomComments: [/^[A-Z]+$/],
  keepClosingSlash: true,
  caseSensitive: true,
};
const page = (await minify(template, tidy))
  .replace("<!--POLICY-->", isRelease ? seal : "")
  .replace("<!--HEAD-->", () => head);

for (const file of ["404.html", ...ROUTES.map((route) => join(route, "index.html"))]) write(file, page);
const release = JSON.stringify({ name, files: digests, routes: ROUTES });
write("service-worker.js", bundle("public/service-worker.js", { define: { RELEASE: release } }));

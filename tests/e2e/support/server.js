// A static host with no rewrite rules, on a port of its own: each test gets a fresh origin.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { Readable } from "node:stream";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** Another app on the same origin. */
export const OTHER_APP = {
  headers: { "Content-Type": "text/html" },
  body: '<link rel="icon" href="data:,"><h1>Welcome</h1>',
};

/** The builds that scripts/test makes, and a stand-in for the release before. */
export const SITES = {
  root: "target/sites/root",
  next: "target/sites/next",
  games: "target/sites/games",
  previous: "tests/fixtures/previous-release/site",
};

/** The name that a build's pages carry. @param {string} site */
export const releaseOf = (site) =>
  /name="release" content="(\w+)"/.exec(readFileSync(join(site, "index.html"), "utf8"))[1];

/**
 * `mounts` maps a base path to a folder. Set `quirk` on the result to answer some requests otherwise,
 * perhaps with a stream for a body, and `encode` to compress.
 */
export async function serve(mounts = { "/": SITES.root }) {
  /** @type {{ mounts: object, quirk(url: URL): any, encode(answer: any): any, origin: string, stop(): void }} */
  const host = { mounts, quirk: () => undefined, encode: (answer) => answer };

  function answer({ pathname, search }) {
    if (pathname === "/blog/") return OTHER_APP;
    const base = Object.keys(host.mounts)
      .filter((base) => `${pathname}/`.startsWith(base))
      .sort()
      .at(-1);
    if (!base) return { status: 404, body: "Not found" };
    let file = join(host.mounts[base], normalize(`/${pathname.slice(base.length)}`));
    if (existsSync(file) && statSync(file).isDirectory()) {
      if (!pathname.endsWith("/")) return { status: 301, headers: { Location: `${pathname}/${search}` } };
      file = join(file, "index.html");
    }
    const status = existsSync(file) ? 200 : 404;
    if (status === 404) file = join(host.mounts[base], "404.html");
    return { status, headers: { "Content-Type": TYPES[extname(file)] ?? "text/plain" }, body: readFileSync(file) };
  }

  // Room for the longest links.
  const server = createServer({ maxHeaderSize: 1 << 18 }, async (request, response) => {
    const url = new URL(request.url, "http://localhost");
    const { status = 200, headers, body } = host.encode((await host.quirk(url)) ?? answer(url));
    response.writeHead(status, headers);
    if (body instanceof Readable) body.pipe(response);
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

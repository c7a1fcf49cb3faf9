// @ts-check
// Keeps one whole release for offline play.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const base = new URL(worker.registration.scope).pathname;
// The base path is in the name, so that two copies of the app on one origin keep apart.
const cachePrefix = `face-a-face:${base}:`;
const cacheName = cachePrefix + RELEASE.name;

/** @param {ArrayBuffer} body */
async function digestOf(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fetches a file of this release, or throws: a host may answer with an error page or an old copy.
 * @param {string} file Its path under the base. The empty path is the page.
 */
async function download(file) {
  // The page's own download serves again if it passes the check.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(base + file, { cache });
    const body = await response.arrayBuffer();
    // Some hosts add to HTML on the way, so the page is known by the name that it carries.
    const isRight = file
      ? (await digestOf(body)) === RELEASE.files[file]
      : new TextDecoder().decode(body).includes(RELEASE.name);
    // A new response, because a browser won't navigate to one that was redirected.
    const type = file.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
    if (response.ok && isRight) return new Response(body, { headers: type ? { "Content-Type": type } : {} });
  }
  throw new Error(`${base + file} is not part of release ${RELEASE.name}`);
}

/** Whole or not at all: nothing is stored until every file has been checked. */
async function cacheRelease() {
  const files = ["", ...Object.keys(RELEASE.files)];
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(files.map((file, index) => cache.put(base + file, responses[index])));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

async function dropOlderReleases() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(ours.filter((name) => name !== cacheName).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 */
async function fromRelease(file, event) {
  const cached = await caches.match(base + file, { cacheName });
  if (cached) return cached;
  // Another app on the origin may have emptied every cache. Fill ours again for next time.
  if (!file) event.waitUntil(cacheRelease().catch(() => {}));
  return fetch(event.request);
}

/**
 * An unknown page may be another app's, so the network comes first. Our "not found" page stands in
 * when there is no network, or when the host has nothing directly under our base either.
 * @param {string} path
 * @param {FetchEvent} event
 */
async function unknownPage(path, event) {
  const response = await fetch(event.request).catch(() => null);
  const isOurs = !response || (response.status === 404 && !/\/./.test(path));
  return (isOurs && (await caches.match(base, { cacheName }))) || response || Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
// A new release waits until a player accepts it, or until every tab has closed.
worker.addEventListener("message", (event) => event.data === "take-over" && worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(worker.registration.scope)) return;
  const path = url.pathname.slice(base.length);
  if (Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(fromRelease(path, event));
  } else if (event.request.mode === "navigate") {
    const isRoute = RELEASE.routes.includes(path.toLowerCase().replace(/\/?(index\.html)?$/, ""));
    event.respondWith(isRoute ? fromRelease("", event) : unknownPage(path, event));
  }
});

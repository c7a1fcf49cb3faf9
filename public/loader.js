// @ts-check
// Starts the app, and reports its failures. It brings the styles and the art that the first paint
// can do without. src/ui/browser/loader.rs is the other end.
import startWasm from "wasm-glue";
import { currentFailure, showFailure } from "./failure.js";
import * as release from "./release.js";

// The memory benchmark reaches the wasm through it.
export default startWasm;

/**
 * @param {"load" | "crash"} cause
 * @param {unknown} error
 */
function fail(cause, error) {
  console.error(error);
  if (currentFailure()) return;
  document.querySelector("dialog")?.close();
  showFailure(cause);
}

function dressPage() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.body.insertAdjacentHTML("beforeend", ART);
}

/** Reads a copy, so that the wasm still compiles as it arrives. @param {Response} download */
async function showProgress(download) {
  const reader = download.clone().body?.getReader();
  const bars = document.querySelectorAll("progress");
  let received = 0;
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    received += chunk.length;
    // Content-Length would be the compressed size, and the chunks come decompressed.
    for (const bar of bars) bar.value = received / SITE.wasmSize;
  }
}

function revealApp() {
  document.getElementById("splash")?.remove();
  // It was only slow.
  if (currentFailure() === "load") showFailure(null);
}

async function start() {
  Object.assign(window, {
    faceAFace: {
      base: () => SITE.base,
      installation: release.installation,
      install: release.install,
      mayLoseStorage: release.mayLoseStorage,
      persist: release.persist,
      hasUpdate: release.hasUpdate,
      reload: release.reload,
      started: revealApp,
      /** @param {string} message */
      crash: (message) => fail("crash", `${SITE.label} ${message}`.trim()),
    },
  });
  release.watchForInstall();
  // A trap such as running out of memory bypasses the panic hook.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("crash", error));
  document.querySelector("[data-action=reload]")?.addEventListener("click", (click) => {
    click.preventDefault();
    release.reload();
  });
  try {
    // From the cache, there is no wait to show. A download that breaks off is reported below.
    if (!navigator.serviceWorker?.controller) window.wasmDownload.then(showProgress).catch(() => {});
    const starting = startWasm({ module_or_path: window.wasmDownload });
    // The wasm compiles on other threads meanwhile.
    dressPage();
    await starting;
  } catch (error) {
    fail("load", error);
  }
  // After the app's own download, so that the two don't compete. Without it, play goes on online.
  if (SITE.isRelease) release.watchForUpdates().catch(() => {});
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();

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

async function start() {
  Object.assign(window, {
    faceAFace: {
      base: () => SITE.base,
      installation: release.installation,
      install: release.install,
      mayLoseStorage: release.mayLoseStorage,
      persist: () => void navigator.storage?.persist?.().catch(() => {}),
      hasUpdate: release.hasUpdate,
      reload: release.reload,
      /** @param {string} message */
      crash: (message) => fail("crash", message),
    },
  });
  release.watchForInstallOffer();
  // A trap such as running out of memory bypasses the panic hook.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("crash", error));
  document.querySelector("[data-action=reload]")?.addEventListener("click", (click) => {
    click.preventDefault();
    release.reload();
  });
  try {
    const started = startWasm({ module_or_path: SITE.wasm });
    // The wasm compiles on other threads meanwhile.
    dressPage();
    await started;
    document.getElementById("splash")?.remove();
    // It was only slow.
    if (currentFailure() === "load") showFailure(null);
  } catch (error) {
    fail("load", error);
  }
  // After the app's own download, so that the two don't compete. Without it, play goes on online.
  if (SITE.isRelease) release.watchForUpdates().catch(() => {});
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();

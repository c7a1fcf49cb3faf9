// @ts-check
// Starts the app. It also reports failures, and handles installing and updating, since all of that
// must work before the wasm has loaded or when it can't. src/ui/browser/loader.rs is the other end.
(() => {
  const root = document.documentElement;
  // first-paint.js has turned this browser away.
  if (root.dataset.failure) return;

  const { base } = SITE;
  /** A download that has stalled for this long gets the same message as one that failed. */
  const PATIENCE = 30_000;

  /** @type {(Event & { prompt(): Promise<unknown> }) | null} */
  let installPrompt = null;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** Another tab has moved to a newer release. */
  let isOutdated = false;
  let isReloading = false;

  const tellApp = () => dispatchEvent(new Event("face-a-face:change"));

  /** As an attribute, the system's choice and the player's can share one CSS rule. */
  function followSystemTheme() {
    const systemDark = matchMedia("(prefers-color-scheme: dark)");
    const follow = () => root.toggleAttribute("data-system-dark", systemDark.matches);
    systemDark.addEventListener("change", follow);
    follow();
  }

  /** @param {"load" | "crash" | null} cause */
  function showFailure(cause) {
    const message = /** @type {HTMLElement} */ (document.getElementById("failure"));
    message.hidden = !cause;
    message.setAttribute("role", cause ? "alert" : "none");
    if (cause) root.dataset.failure = cause;
    else delete root.dataset.failure;
  }

  /**
   * @param {"load" | "crash"} cause
   * @param {unknown} error
   */
  function fail(cause, error) {
    console.error(error);
    if (root.dataset.failure) return;
    document.querySelector("dialog")?.close();
    showFailure(cause);
  }

  function reload() {
    if (!registration?.waiting) return location.reload();
    isReloading = true;
    registration.waiting.postMessage("take-over");
  }

  async function watchForUpdates() {
    const workers = navigator.serviceWorker;
    // The worker in charge may belong to another app, higher up on this origin.
    const isOurs = () => workers.controller?.scriptURL === `${location.origin}${base}service-worker.js`;
    let wasControlled = isOurs();
    workers.addEventListener("controllerchange", () => {
      if (isReloading) return location.reload();
      isOutdated = wasControlled;
      wasControlled = isOurs();
      tellApp();
    });
    registration = await workers.register(`${base}service-worker.js`, { updateViaCache: "none" });
    const followInstall = () => registration?.installing?.addEventListener("statechange", tellApp);
    registration.addEventListener("updatefound", followInstall);
    followInstall();
    tellApp();
    // An installed app may stay open for weeks.
    const check = () => document.hidden || registration?.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    check();
  }

  const isIos = () =>
    /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  /** Every browser on iOS is Safari inside. */
  const isSafari = () =>
    isIos() || (/Version\/.*Safari/.test(navigator.userAgent) && !/Chrome|Android/.test(navigator.userAgent));
  const isInstalled = () =>
    ("standalone" in navigator && navigator.standalone === true) || matchMedia("(display-mode: standalone)").matches;

  function installation() {
    if (installPrompt) return "prompt";
    return isIos() && !isInstalled() ? "ios" : "none";
  }

  /** @param {Event | null} event */
  function offerInstall(event) {
    installPrompt = /** @type {typeof installPrompt} */ (event);
    tellApp();
  }

  /** Added from here, the sheet doesn't hold up the first paint. */
  function loadStyles() {
    return new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href: SITE.styles, onload, onerror }),
      ),
    );
  }

  async function start() {
    document.querySelector("[data-action=reload]")?.addEventListener("click", (click) => {
      click.preventDefault();
      reload();
    });
    const stalled = setTimeout(() => root.dataset.failure || showFailure("load"), PATIENCE);
    try {
      const [glue] = await Promise.all([import(SITE.glue), loadStyles()]);
      await glue.default({ module_or_path: SITE.wasm });
      document.getElementById("splash")?.remove();
      if (root.dataset.failure === "load") showFailure(null);
    } catch (error) {
      fail("load", error);
    }
    clearTimeout(stalled);
    // After the app's own download, so that the two don't compete. Without it, play goes on online.
    if (SITE.isRelease) watchForUpdates().catch(() => {});
  }

  Object.assign(window, {
    faceAFace: {
      base: () => base,
      installation,
      install() {
        installPrompt?.prompt().catch(() => {});
        offerInstall(null);
      },
      mayLoseStorage: () => isSafari() && !isInstalled(),
      persist: () => void navigator.storage?.persist?.().catch(() => {}),
      hasUpdate: () => isOutdated || Boolean(registration?.waiting && registration.active),
      reload,
      /** @param {string} message */
      crash: (message) => fail("crash", message),
    },
  });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offerInstall(event);
  });
  addEventListener("appinstalled", () => offerInstall(null));
  // A trap such as running out of memory bypasses the panic hook.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("crash", error));
  addEventListener("DOMContentLoaded", start);
  followSystemTheme();
})();

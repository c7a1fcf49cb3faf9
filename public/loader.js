// @ts-check
// Starts the app. It also reports failures, and handles installing and updating, since all of that
// must work before the wasm has loaded or when it can't. src/ui/browser/loader.rs is the other end.
(() => {
  const root = document.documentElement;
  /** @param {string} selector */
  const addressOf = (selector) => document.querySelector(selector)?.getAttribute("href") ?? "";
  const base = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).pathname;

  /** @type {(Event & { prompt(): Promise<unknown> }) | null} */
  let installPrompt = null;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** Another tab has moved to a newer release. */
  let isOutdated = false;
  let isReloading = false;

  const tellApp = () => dispatchEvent(new Event("face-a-face:change"));

  /** Applies the saved language and theme before the first paint. The app validates them later. */
  function applySettings() {
    /** @type {{ language?: string, theme?: string }} */
    let settings = {};
    try {
      settings = JSON.parse(localStorage.getItem(`face-a-face:${base}:settings`) ?? "").settings ?? {};
    } catch {
      // No settings, or no storage: the defaults apply.
    }
    const languages = [settings.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
    root.lang = languages.find((code) => code === "fr" || code === "en") ?? "en";
    root.dataset.theme = settings.theme ?? "system";
    // As an attribute, the system's choice and the player's can share one CSS rule.
    const systemDark = matchMedia("(prefers-color-scheme: dark)");
    const followSystem = () => root.toggleAttribute("data-system-dark", systemDark.matches);
    systemDark.addEventListener("change", followSystem);
    followSystem();
  }

  /**
   * @param {"load" | "crash"} cause
   * @param {unknown} error
   */
  function fail(cause, error) {
    console.error(error);
    if (root.dataset.failure) return;
    root.dataset.failure = cause;
    document.querySelector("dialog")?.close();
    document.querySelector(".failure")?.setAttribute("role", "alert");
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

  function installation() {
    if (installPrompt) return "prompt";
    const isIos =
      /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
    return isIos && !matchMedia("(display-mode: standalone)").matches ? "ios" : "none";
  }

  /** @param {Event | null} event */
  function offerInstall(event) {
    installPrompt = /** @type {typeof installPrompt} */ (event);
    tellApp();
  }

  async function start() {
    document.querySelector("[data-action=reload]")?.addEventListener("click", (click) => {
      click.preventDefault();
      reload();
    });
    try {
      const glue = await import(addressOf("#app-glue"));
      await glue.default({ module_or_path: addressOf("#app-wasm") });
      root.dataset.started = "";
    } catch (error) {
      fail("load", error);
    }
    // After the app's own download, so that the two don't compete. Without it, play goes on online.
    if (!document.querySelector("meta[name=release][content=development]")) watchForUpdates().catch(() => {});
  }

  Object.assign(window, {
    faceAFace: {
      base: () => base,
      installation,
      install() {
        installPrompt?.prompt().catch(() => {});
        offerInstall(null);
      },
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
  applySettings();
})();

// @ts-check
// Installing the app and moving to a newer release. src/ui/browser/loader.rs is the other end.

/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let installPrompt = null;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** Another tab has moved to a newer release. */
let isOutdated = false;
let isReloading = false;

const tellApp = () => dispatchEvent(new Event("face-a-face:change"));

export const hasUpdate = () => isOutdated || Boolean(registration?.waiting && registration.active);

export function reload() {
  if (!registration?.waiting) return location.reload();
  isReloading = true;
  registration.waiting.postMessage("take-over");
}

export async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  const script = `${SITE.base}service-worker.js`;
  // The worker in charge may belong to another app, higher up on this origin.
  const isOurs = () => workers.controller?.scriptURL === location.origin + script;
  let wasControlled = isOurs();
  workers.addEventListener("controllerchange", () => {
    if (isReloading) return location.reload();
    isOutdated = wasControlled;
    wasControlled = isOurs();
    tellApp();
  });
  registration = await workers.register(script, { updateViaCache: "none" });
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

export const mayLoseStorage = () => isSafari() && !isInstalled();

export function installation() {
  if (installPrompt) return "prompt";
  return isIos() && !isInstalled() ? "ios" : "none";
}

/** @param {Event | null} event */
function offerInstall(event) {
  installPrompt = /** @type {typeof installPrompt} */ (event);
  tellApp();
}

export function install() {
  installPrompt?.prompt().catch(() => {});
  offerInstall(null);
}

/** Asks the browser never to clear the saves. */
export function persist() {
  navigator.storage?.persist?.().catch(() => {});
}

export function watchForInstall() {
  offerInstall(window.earlyInstallOffer ?? null);
  addEventListener("beforeinstallprompt", offerInstall);
  addEventListener("appinstalled", () => offerInstall(null));
  // A browser that refused a mere site may grant it to an installed app.
  addEventListener("appinstalled", persist);
  if (isInstalled()) persist();
}

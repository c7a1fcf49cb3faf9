// @ts-check
// The one script in the page. It sets the language, the theme and the page to show before the first
// paint, then sends for the app. A browser that is too old must be able to read it, to be told so:
// the build refuses any syntax newer than 2009's.
import { currentFailure, showFailure } from "./failure.js";

/** A download that has stalled for this long gets the same message as one that failed. */
var PATIENCE = 30000;
/** From the cache, the app is there sooner than this, and a page drawn twice would only flicker. */
var MOMENT = 1000;
var root = document.documentElement;
var receivedBefore = 0;

function followSettings() {
  /** The app validates them later. @type {{ language?: string, theme?: string }} */
  var settings = {};
  try {
    settings = JSON.parse(localStorage.getItem("face-a-face:" + SITE.base + ":settings") || "{}").settings || {};
  } catch (error) {
    // No storage: the defaults apply.
  }
  var spoken = /(?:^|,)(fr|en)\b/.exec([settings.language, navigator.languages || navigator.language].join());
  root.lang = spoken ? spoken[1] : "en";
  root.setAttribute("data-theme", settings.theme || "system");
}

/** As an attribute, the system's choice and the player's can share one CSS rule. */
function followSystemTheme() {
  var systemDark = matchMedia("(prefers-color-scheme: dark)");
  function follow() {
    if (systemDark.matches) root.setAttribute("data-system-dark", "");
    else root.removeAttribute("data-system-dark");
  }
  systemDark.onchange = follow;
  follow();
}

/** Between them, these date from Firefox 121, Chrome 111 and Safari 16.4. */
function isRecentBrowser() {
  return (
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "isWellFormed" in String.prototype
  );
}

/** Shows Home or the empty table, as the address says. */
function showSplash() {
  var path = location.pathname.slice(SITE.base.length).toLowerCase().replace("index.html", "");
  var route = path.replace(/[^a-z].*/, "");
  root.setAttribute("data-page", SITE.routes.indexOf(route) < 0 ? "unknown" : route || "home");
}

/**
 * A link that is pressed early changes the address and the splash, and the app then starts there.
 * Loading the page again would start the download again.
 * @param {MouseEvent} click
 */
function followEarlyPress(click) {
  var link = /** @type {Element} */ (click.target).closest("#splash a");
  // With a modifier, the player wants another tab or window.
  if (!link || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  click.preventDefault();
  history.pushState(null, "", link.getAttribute("href"));
  showSplash();
}

function giveUp() {
  if (!currentFailure() && !document.querySelector(".app")) showFailure("load");
}

function giveUpIfStalled() {
  var progress = document.querySelector("progress");
  if (!progress || progress.value === receivedBefore) return giveUp();
  receivedBefore = progress.value;
  setTimeout(giveUpIfStalled, PATIENCE);
}

/** The loader takes over this very request. Safari wouldn't reuse a preload. */
function requestWasm() {
  window.wasmDownload = fetch(SITE.wasm);
  window.wasmDownload.catch(giveUp);
}

function requestLoader() {
  var script = document.createElement("script");
  script.type = "module";
  script.id = "app-glue";
  script.src = LOADER;
  script.onerror = giveUp;
  document.head.appendChild(script);
  setTimeout(giveUpIfStalled, PATIENCE);
}

/** On a slow phone, even receiving a download delays the paint. @param {() => void} action */
function afterPaint(action) {
  requestAnimationFrame(function () {
    setTimeout(action);
  });
}

function start() {
  // The offer may come before the loader does.
  addEventListener("beforeinstallprompt", function (offer) {
    offer.preventDefault();
    window.earlyInstallOffer = offer;
  });
  document.addEventListener("click", followEarlyPress);
  addEventListener("popstate", function () {
    if (document.getElementById("splash")) showSplash();
  });

  var isCached = Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
  if (isCached) setTimeout(showSplash, MOMENT);
  else showSplash();

  if (isCached || document.hidden) {
    requestWasm();
    requestLoader();
  } else {
    // Home has something to read meanwhile. A table is waiting for the wasm.
    if (root.getAttribute("data-page") === "home") afterPaint(requestWasm);
    else requestWasm();
    afterPaint(requestLoader);
  }
}

followSettings();
followSystemTheme();
if (!isRecentBrowser()) showFailure("old");
// Every recent browser has it, unless a setting such as Safari's Lockdown Mode has taken it away.
else if (typeof WebAssembly === "undefined") showFailure("no-wasm");
else start();

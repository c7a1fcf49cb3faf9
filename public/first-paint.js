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
var route = /^[a-z]*/.exec(location.pathname.slice(SITE.base.length).toLowerCase().replace("index.html", ""));
var page = (route && route[0]) || "home";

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
    "isWellFormed" in String.prototype &&
    "WebAssembly" in window
  );
}

function showSplash() {
  root.setAttribute("data-page", page);
}

function giveUp() {
  if (!currentFailure() && !document.querySelector(".app")) showFailure("load");
}

/** @param {string} tag @param {Record<string, string>} attributes */
function request(tag, attributes) {
  var element = document.createElement(tag);
  for (var name in attributes) element.setAttribute(name, attributes[name]);
  return document.head.appendChild(element);
}

function requestWasm() {
  request("link", { rel: "preload", id: "app-wasm", href: SITE.wasm, as: "fetch", crossorigin: "" });
}

function requestLoader() {
  if (!isRecentBrowser()) return showFailure("old");
  request("script", { type: "module", id: "app-glue", src: LOADER }).onerror = giveUp;
  setTimeout(giveUp, PATIENCE);
}

/** On a slow phone, even receiving a download delays the paint. @param {() => void} action */
function afterPaint(action) {
  requestAnimationFrame(function () {
    setTimeout(action);
  });
}

followSettings();
followSystemTheme();
// The offer may come before the loader does.
addEventListener("beforeinstallprompt", function (offer) {
  offer.preventDefault();
  window.earlyInstallOffer = offer;
});

var isCached = Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
if (isCached) setTimeout(showSplash, MOMENT);
else showSplash();

if (isCached || document.hidden) {
  requestWasm();
  requestLoader();
} else {
  // Home's links work without the wasm. A table is waiting for it.
  if (page === "home") afterPaint(requestWasm);
  else requestWasm();
  afterPaint(requestLoader);
}

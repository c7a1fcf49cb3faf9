// @ts-check
// The one script in the page. It sets the language, the theme and the page to show before the first
// paint, and says so if the browser is too old or the app doesn't arrive. An old browser must be able
// to read it, so the build refuses any syntax newer than 2009's.
import { currentFailure, showFailure } from "./failure.js";

/** A download that has stalled for this long gets the same message as one that failed. */
var PATIENCE = 30000;
var root = document.documentElement;

/** The app validates them later. @returns {{ language?: string, theme?: string }} */
function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("face-a-face:" + SITE.base + ":settings") || "").settings || {};
  } catch (error) {
    // No settings, or no storage: the defaults apply.
    return {};
  }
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

/** As an attribute, the system's choice and the player's can share one CSS rule. */
function followSystemTheme() {
  var systemDark = matchMedia("(prefers-color-scheme: dark)");
  systemDark.onchange = function () {
    root.toggleAttribute("data-system-dark", systemDark.matches);
  };
  root.toggleAttribute("data-system-dark", systemDark.matches);
}

function giveUpLoading() {
  if (!currentFailure() && !document.querySelector(".app")) showFailure("load");
}

/** @param {Event} event */
function noticeMissingScript(event) {
  if (event.target instanceof HTMLScriptElement && event.target.id === "app-glue") giveUpLoading();
}

var settings = storedSettings();
var spoken = /(?:^|,)(fr|en)\b/.exec([settings.language, navigator.languages || navigator.language].join());
var page = /^[a-z]*/.exec(location.pathname.slice(SITE.base.length).toLowerCase().replace("index.html", ""));
root.lang = spoken ? spoken[1] : "en";
root.setAttribute("data-theme", settings.theme || "system");
root.setAttribute("data-page", (page && page[0]) || "home");

if (isRecentBrowser()) {
  followSystemTheme();
  addEventListener("error", noticeMissingScript, true);
  setTimeout(giveUpLoading, PATIENCE);
} else {
  showFailure("old");
}

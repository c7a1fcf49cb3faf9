// @ts-check
// The one script in the page. It sets the language, the theme and the page to show before the first
// paint, and says so if the browser is too old or the app doesn't arrive. An old browser must be able
// to read it, so the build refuses any syntax newer than 2009's.
import { currentFailure, isRecentBrowser, showFailure } from "./failure.js";

/** A download that has stalled for this long gets the same message as one that failed. */
var PATIENCE = 30000;
/** From the cache, the app is there sooner than this, and a page drawn twice would only flicker. */
var MOMENT = 1000;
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

function showSplash() {
  var page = /^[a-z]*/.exec(location.pathname.slice(SITE.base.length).toLowerCase().replace("index.html", ""));
  root.setAttribute("data-page", (page && page[0]) || "home");
}

function turnAwayOldBrowser() {
  if (!isRecentBrowser()) showFailure("old");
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
root.lang = spoken ? spoken[1] : "en";
root.setAttribute("data-theme", settings.theme || "system");
followSystemTheme();
if (navigator.serviceWorker && navigator.serviceWorker.controller) setTimeout(showSplash, MOMENT);
else showSplash();

addEventListener("DOMContentLoaded", turnAwayOldBrowser);
addEventListener("error", noticeMissingScript, true);
setTimeout(giveUpLoading, PATIENCE);

// @ts-check
// Sets the language, the theme and the page to show before the first paint, and turns away a browser
// that is too old. Such a browser must be able to read this file, so it keeps to the JavaScript of 2009.
(function () {
  var root = document.documentElement;

  /** The app validates them later. @type {{ language?: string, theme?: string }} */
  var settings = {};
  try {
    settings = JSON.parse(localStorage.getItem("face-a-face:" + SITE.base + ":settings") || "").settings || {};
  } catch (error) {
    // No settings, or no storage: the defaults apply.
  }
  var spoken = /(?:^|,)(fr|en)\b/.exec([settings.language, navigator.languages || navigator.language].join());
  root.lang = spoken ? spoken[1] : "en";
  root.setAttribute("data-theme", settings.theme || "system");
  var page = /^[a-z]*/.exec(location.pathname.slice(SITE.base.length).toLowerCase().replace("index.html", ""));
  root.setAttribute("data-page", (page && page[0]) || "home");

  // Between them, these date from Firefox 121, Chrome 111 and Safari 16.4.
  var isRecent =
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "isWellFormed" in String.prototype &&
    "WebAssembly" in window;
  if (!isRecent) {
    root.setAttribute("data-failure", "old");
    addEventListener("DOMContentLoaded", function () {
      var message = /** @type {HTMLElement} */ (document.getElementById("failure"));
      message.removeAttribute("hidden");
      message.setAttribute("role", "alert");
    });
  }
})();

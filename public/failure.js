// @ts-check
// The message that replaces the page when the app can't run. Written for old browsers: see first-paint.js.

/** @param {"load" | "crash" | "old" | null} cause `null` takes the message away. */
export function showFailure(cause) {
  var message = document.getElementById("failure");
  if (cause) document.documentElement.setAttribute("data-failure", cause);
  else document.documentElement.removeAttribute("data-failure");
  if (!message) return addEventListener("DOMContentLoaded", showFailure.bind(null, cause));
  message.hidden = !cause;
  message.setAttribute("role", cause ? "alert" : "none");
}

export function currentFailure() {
  return document.documentElement.getAttribute("data-failure");
}

/** Between them, these date from Firefox 121, Chrome 111 and Safari 16.4. */
export function isRecentBrowser() {
  return (
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "isWellFormed" in String.prototype &&
    "WebAssembly" in window
  );
}

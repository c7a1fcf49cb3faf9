// @ts-check
// The message that replaces the page when the app can't run. Written for old browsers: see first-paint.js.

/**
 * @param {"load" | "crash" | "old" | "no-wasm" | null} cause `null` takes the message away.
 * @returns {void}
 */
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

/**
 * How htmx requests show that they are slow, or have failed.
 *
 * - `hx-select` says what a right answer has in it.
 * - `data-polls` marks an element that keeps the page up to date.
 * - `data-reports` marks one that never fails in silence. Its value is what to say if there is no answer.
 */

import { find, isFinalRefusal, notify, onHtmx, parse, reasonOf, reopen, showRefusal } from "./page.js";

const SLOW_MS = 700;
const NO_ANSWER = "The server did not answer. Check your connection, and try again.";

/** @type {Set<XMLHttpRequest>} */
const slow = new Set();

onHtmx(document, "beforeRequest", ({ requestConfig: { elt } }, event) => {
  if (elt.matches("[data-polls]") && document.hidden) event.preventDefault();
});

// The site has no use for it, and a replay's long address would pass the server's limit if it came twice.
onHtmx(document, "configRequest", ({ headers }) => {
  delete headers["HX-Current-URL"];
});

onHtmx(document, "beforeSend", ({ xhr, requestConfig: { elt, verb } }) => {
  if (elt.matches("[data-polls]")) return;
  const sign = find("#busy", HTMLElement);
  const timer = setTimeout(() => {
    slow.add(xhr);
    sign.textContent = verb === "get" ? "Loading…" : "Sending…";
  }, SLOW_MS);
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    if (slow.delete(xhr) && slow.size === 0) sign.textContent = "";
  });
});

// A network's own sign-in page comes with status 200 too.
onHtmx(document, "beforeSwap", (detail) => {
  const { elt } = detail.requestConfig;
  if (detail.xhr.status !== 200 || !elt.matches("[data-polls], [data-reports]")) return;
  const wanted = elt.closest("[hx-select]")?.getAttribute("hx-select");
  detail.isError = !wanted || !parse(detail.xhr).querySelector(wanted);
  detail.shouldSwap = !detail.isError;
});

/** The address whose failure the notice tells of, and its words. */
let failure = { address: "", words: "" };

// The event's own element is an ancestor of the sender, if that was swapped away.
onHtmx(document, "afterRequest", ({ xhr, successful, requestConfig: { elt, path } }) => {
  const address = path.replace(/\?.*/, "");
  const words = () => find("#notice", HTMLElement).textContent ?? "";
  if (successful) {
    if (failure.address === address && failure.words === words()) notify("");
  } else if (elt.matches("[data-polls]") && isFinalRefusal(xhr) && reasonOf(xhr)) {
    // What the page shows is gone, or is not this browser's any more.
    reopen();
  } else if (elt.matches("[data-reports]")) {
    if (reasonOf(xhr)) showRefusal(xhr);
    else notify(elt.getAttribute("data-reports") || NO_ANSWER);
    failure = { address, words: words() };
  }
});

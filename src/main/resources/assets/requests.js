/**
 * Tells the user when an htmx request is slow or has failed. The requesting element can have these attributes:
 *
 * - `hx-select` selects an element that a valid response must contain.
 * - `data-polls` marks an element that polls the server to keep the page up to date.
 * - `data-reports` turns on notices about failed requests. Its value is the notice to show if no response comes.
 */

import { find, isFinalRefusal, notify, onHtmx, parse, reasonOf, reopen, showRefusal } from "./page.js";

const SLOW_MS = 700;
const NO_ANSWER = "The server did not answer. Check your connection, and try again.";

/** @type {Set<XMLHttpRequest>} */
const slow = new Set();

onHtmx(document, "beforeRequest", ({ requestConfig: { elt } }, event) => {
  if (elt.matches("[data-polls]") && document.hidden) event.preventDefault();
});

// Drop the header in which htmx sends the page's URL. The server does not use the header, and a replay's URL can be
// long enough to exceed the server's limit on header size.
onHtmx(document, "configRequest", ({ headers }) => {
  delete headers["HX-Current-URL"];
});

onHtmx(document, "beforeSend", ({ xhr, requestConfig: { elt, verb } }) => {
  if (elt.matches("[data-polls]")) return;
  const indicator = find("#busy", HTMLElement);
  const timer = setTimeout(() => {
    slow.add(xhr);
    indicator.textContent = verb === "get" ? "Loading…" : "Sending…";
  }, SLOW_MS);
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    if (slow.delete(xhr) && slow.size === 0) indicator.textContent = "";
  });
});

// Check that a 200 response has the expected content. On public Wi-Fi, the network's own sign-in page can arrive
// instead of the server's response, also with status 200.
onHtmx(document, "beforeSwap", (detail) => {
  const { elt } = detail.requestConfig;
  if (detail.xhr.status !== 200 || !elt.matches("[data-polls], [data-reports]")) return;
  const wanted = elt.closest("[hx-select]")?.getAttribute("hx-select");
  detail.isError = !wanted || !parse(detail.xhr).querySelector(wanted);
  detail.shouldSwap = !detail.isError;
});

/** The URL of the last failed request, and the text of the notice that reported the failure. */
let failure = { address: "", text: "" };

// Read the element that sent the request from `requestConfig.elt`. The event's own `elt` is unreliable: if the response
// replaced the sending element, htmx puts an ancestor there.
onHtmx(document, "afterRequest", ({ xhr, successful, requestConfig: { elt, path } }) => {
  const address = path.replace(/\?.*/, "");
  const noticeText = () => find("#notice", HTMLElement).textContent ?? "";
  if (successful) {
    if (failure.address === address && failure.text === noticeText()) notify("");
  } else if (elt.matches("[data-polls]") && isFinalRefusal(xhr) && reasonOf(xhr)) {
    // The server refused a background refresh. Either the data on this page was deleted, or the user is no longer
    // allowed to see it. Reload the page, so that the user sees what has happened.
    reopen();
  } else if (elt.matches("[data-reports]")) {
    if (reasonOf(xhr)) showRefusal(xhr);
    else notify(elt.getAttribute("data-reports") || NO_ANSWER);
    failure = { address, text: noticeText() };
  }
});

/**
 * Tells the user when an htmx request is slow or has failed. These attributes of the sending element apply:
 *
 * - `hx-select` selects an element that a valid response must contain.
 * - `data-polls` marks an element that polls the server to keep the page up to date.
 * - `data-reports` marks an element whose failures are shown. Its value is the message for when no response comes.
 */

import { find, isFinalRefusal, notify, onHtmx, parse, reasonOf, reopen, showRefusal } from "./page.js";

const SLOW_MS = 700;
const NO_ANSWER = "The server did not answer. Check your connection, and try again.";

/** @type {Set<XMLHttpRequest>} */
const slow = new Set();

onHtmx(document, "beforeRequest", ({ requestConfig: { elt } }, event) => {
  if (elt.matches("[data-polls]") && document.hidden) event.preventDefault();
});

// The server does not use this header, and repeating a replay's long URL could exceed the limit on header size.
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

// Check the content of a 200 response before using it, because a Wi-Fi sign-in page also has status 200.
onHtmx(document, "beforeSwap", (detail) => {
  const { elt } = detail.requestConfig;
  if (detail.xhr.status !== 200 || !elt.matches("[data-polls], [data-reports]")) return;
  const wanted = elt.closest("[hx-select]")?.getAttribute("hx-select");
  detail.isError = !wanted || !parse(detail.xhr).querySelector(wanted);
  detail.shouldSwap = !detail.isError;
});

/** The URL of the last failed request, and the text of the notice that reported the failure. */
let failure = { address: "", text: "" };

// The sender is taken from requestConfig, because the event names an ancestor if the sender has been replaced.
onHtmx(document, "afterRequest", ({ xhr, successful, requestConfig: { elt, path } }) => {
  const address = path.replace(/\?.*/, "");
  const noticeText = () => find("#notice", HTMLElement).textContent ?? "";
  if (successful) {
    if (failure.address === address && failure.text === noticeText()) notify("");
  } else if (elt.matches("[data-polls]") && isFinalRefusal(xhr) && reasonOf(xhr)) {
    // Reload, because the data on the page has been deleted or this browser has lost access to the data.
    reopen();
  } else if (elt.matches("[data-reports]")) {
    if (reasonOf(xhr)) showRefusal(xhr);
    else notify(elt.getAttribute("data-reports") || NO_ANSWER);
    failure = { address, text: noticeText() };
  }
});

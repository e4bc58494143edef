/** Sends the player's moves, one request at a time, and retries each request until the server answers. */

import { fieldsOf, find, isFinalRefusal, notify, onHtmx, reasonOf, showRefusal } from "./page.js";
import { bodyOf, hasBoard, isDeleted, keep, keptFor, startPost } from "./unsent.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;

const form = find("#console", HTMLFormElement);
const openedAt = location.href;

function hiddenFields() {
  const fields = fieldsOf(form);
  fields.delete("command");
  return fields;
}

/** @type {import("./unsent.js").Unsent} */
const unsent = { address: form.action, fields: String(hiddenFields()), posted: [], waiting: [] };
let pauseMs = FIRST_PAUSE_MS;

/** @param {import("./unsent.js").Move[]} moves */
export function send(...moves) {
  if (unanswered() === 0) unsent.madeAt = Date.now();
  unsent.waiting.push(...moves);
  postNext();
}

/** Returns the number of moves that the server has not yet answered. */
export const unanswered = () => unsent.posted.length + unsent.waiting.length;

/** Returns the name that identifies the game's current prompt, which is the question that the player must answer. */
export const question = () => find("#board", HTMLElement).dataset.question;

function postNext() {
  const isIdle = unsent.posted.length === 0;
  if (isIdle) {
    unsent.fields = String(hiddenFields());
    startPost(unsent);
  }
  keep(unsent);
  showAddress();
  if (isIdle && unsent.posted.length > 0) post();
}

const post = () => form.dispatchEvent(new Event("send"));

/** Updates the address bar, so that reloading the page reopens the game in progress. */
function showAddress() {
  const fields = hiddenFields();
  const isStored = fields.get("turn") !== "0";
  // Once the first move has been played, the game is in the database and the URL needs only its id. Before that, the
  // URL also needs the seed and options, so that the server can create the same game again.
  const named = [...fields].filter(([name]) => (isStored ? name === "run" : name !== "_csrf" && name !== "turn"));
  const address = isStored || unanswered() > 0 ? `${form.action}?${new URLSearchParams(named)}` : openedAt;
  if (address !== location.href) history.replaceState(null, "", address);
}

function postAgain() {
  if (isDeleted(unsent)) {
    keep(Object.assign(unsent, { posted: [], waiting: [] }));
    showAddress();
    notify("You have deleted your runs, so your last moves here were dropped.");
  } else {
    post();
  }
}

/** @param {XMLHttpRequest} xhr */
function postAgainSoon(xhr) {
  const reason = reasonOf(xhr)?.firstChild?.textContent?.trim() ?? "";
  const howLong = keep(unsent) ? "" : " while this page stays open";
  notify(`Reconnecting… Your keys are kept${howLong}, and will be played in order. ${reason}`);
  setTimeout(postAgain, Math.max(pauseMs, 1000 * Number(xhr.getResponseHeader("Retry-After")) || 0));
  pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
}

onHtmx(form, "configRequest", ({ formData }) => {
  for (const name of [...formData.keys()]) formData.delete(name);
  for (const [name, value] of bodyOf(unsent)) formData.append(name, value);
});

onHtmx(document, "beforeSwap", (detail) => {
  if (detail.target.id !== "board") return;
  detail.shouldSwap = hasBoard(detail.xhr);
  detail.isError = !detail.shouldSwap;
});

onHtmx(form, "afterRequest", ({ xhr }) => {
  if (!hasBoard(xhr) && !isFinalRefusal(xhr)) {
    postAgainSoon(xhr);
    return;
  }
  if (!hasBoard(xhr)) {
    showRefusal(xhr);
    // The move may have been refused because the teacher removed the student from the class. So tell the page's class
    // panel to refresh now.
    htmx.trigger(form, "refused");
  }
  // Any status other than 200 means that the server refused the moves, or that the run has changed on the server. In
  // both cases, drop the moves still waiting to be sent, because the player typed them for an outdated board.
  if (xhr.status !== 200) unsent.waiting = [];
  unsent.posted = [];
  pauseMs = FIRST_PAUSE_MS;
  // Send the next moves only after this listener returns. Until then, htmx considers the current request unfinished.
  queueMicrotask(postNext);
});

addEventListener("pagehide", () => {
  if (unanswered() > 0) keep(unsent, 0);
});
addEventListener("beforeunload", (event) => {
  if (unanswered() > 0 && !keep(unsent)) event.preventDefault();
});

Object.assign(unsent, keptFor(unsent));
htmx.process(form);
showAddress();
// The browser may have saved moves from an earlier visit to this page that the server never answered. Send those moves
// after DOMContentLoaded, because htmx's request timeout does not apply before that event.
if (unanswered() > 0) addEventListener("DOMContentLoaded", post);

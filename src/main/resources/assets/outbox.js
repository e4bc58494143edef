/** Sends the player's moves, one post at a time, and each until it is answered. */
import { find, notify, onHtmx, reasonOf, showRefusal } from "./page.js";

const MAX_IN_A_POST = 50;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;

/** @typedef {{ name: string, value: string }} Move a field: command, undo or hint */

const form = find("#console", HTMLFormElement);

/** @type {Move[]} */
let waiting = [];

/** The post under way. Until it is answered the form's turn stays, so sending it again is a retry. @type {Move[]} */
let posted = [];

let pauseMs = FIRST_PAUSE_MS;

/** @param {Move[]} moves */
export function send(...moves) {
  waiting.push(...moves);
  postNext();
}

/** How many moves have yet to be answered. */
export const unanswered = () => posted.length + waiting.length;

function postNext() {
  if (posted.length > 0 || waiting.length === 0) return;
  const firstOther = waiting.findIndex((move) => move.name !== "command");
  const commands = firstOther === -1 ? waiting.length : firstOther;
  posted = waiting.splice(0, Math.max(1, Math.min(commands, MAX_IN_A_POST)));
  post();
}

const post = () => form.dispatchEvent(new Event("send"));

/** A network's own sign-in page comes with status 200 too. @param {XMLHttpRequest} xhr */
const hasBoard = (xhr) => [200, 409].includes(xhr.status) && xhr.responseText.includes('<pre id="board"');

/** @param {XMLHttpRequest} xhr */
const isFinalRefusal = ({ status }) => status >= 400 && status < 500 && status !== 429 && status !== 408;

/** @param {XMLHttpRequest} xhr */
function postAgainSoon(xhr) {
  const reason = reasonOf(xhr)?.firstChild?.textContent?.trim() ?? "";
  notify(`Reconnecting… Your keys are kept, and will be played in order. ${reason}`);
  setTimeout(post, Math.max(pauseMs, 1000 * Number(xhr.getResponseHeader("Retry-After")) || 0));
  pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
}

onHtmx(form, "configRequest", ({ formData }) => {
  // Not what is half typed in the field.
  formData.delete("command");
  for (const move of posted) formData.append(move.name, move.value);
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
  if (!hasBoard(xhr)) showRefusal(xhr);
  // Those keys were typed for a game that is not what the player thought.
  if (xhr.status !== 200) waiting = [];
  posted = [];
  pauseMs = FIRST_PAUSE_MS;
  // htmx counts this request as under way until its listeners have returned.
  queueMicrotask(postNext);
});

/**
 * Saves moves in localStorage until the server has answered them. If the player closes the page too early, another page
 * of this site can still send the moves.
 */

import { forget, keysStarting, recall, remember } from "./memory.js";
import { isFinalRefusal, parse, postForm, viewer } from "./page.js";

const MAX_PER_POST = 50;
/**
 * How long other tabs must wait before sending moves that this tab has saved. The wait stops two tabs from sending the
 * same moves. This tab restarts the wait each time it tries to send the moves, so the wait runs out only if this tab
 * crashes or freezes.
 */
const HOLD_MS = 90_000;
const RETRY_MS = 3000;

/**
 * @typedef {object} Move
 * @property {string} name command, undo or hint
 * @property {string} value
 * @property {string} [question] the prompt that the move answers; if absent, the move answers any prompt
 */

/**
 * The moves of one game that the server has not yet answered.
 * @typedef {object} Unsent
 * @property {string} address the URL to post the moves to
 * @property {string} fields the form's hidden fields, URL-encoded, as they were before the `posted` moves were sent
 * @property {Move[]} posted the moves being sent, which are resent unchanged until the server answers
 * @property {Move[]} waiting the moves to send after the server has answered the `posted` moves
 * @property {number} [madeAt] when the first of the moves was made
 * @property {string} [viewer] the id of the user who made the moves
 * @property {number} [heldUntil] when other browser tabs may assume that this tab has gone, and send the moves for it
 */

/** @param {Unsent} unsent */
const keyOf = (unsent) => `unsent ${new URLSearchParams(unsent.fields).get("run")}`;

export const noteDeletion = () => remember("runs deleted", Date.now());

/**
 * Returns whether the player deleted all their runs after making these moves. If so, the moves must not be sent,
 * because sending them would recreate a deleted run.
 * @param {Unsent} unsent
 */
export const isDeleted = (unsent) => (unsent.madeAt ?? 0) < Number(recall("runs deleted") ?? 0);

/**
 * Saves unanswered moves in localStorage, so that another tab can send them if this tab closes. If there are no moves,
 * removes the saved entry. Returns false if saving failed.
 * @param {Unsent} unsent
 * @param {number} holdMs how long other tabs must wait before they send the moves
 */
export function keep(unsent, holdMs = HOLD_MS) {
  if (unsent.posted.length + unsent.waiting.length > 0) {
    return remember(keyOf(unsent), { ...unsent, viewer, heldUntil: Date.now() + holdMs });
  }
  forget(keyOf(unsent));
  return true;
}

/**
 * Returns the current user's unsent moves from localStorage. Deletes any saved moves that belong to another user or to
 * a deleted run.
 */
function allKept() {
  const all = keysStarting("unsent ").flatMap((key) => /** @type {Unsent | undefined} */ (recall(key)) ?? []);
  const wanted = all.filter((unsent) => unsent.viewer === viewer && !isDeleted(unsent));
  for (const unsent of all) if (!wanted.includes(unsent)) forget(keyOf(unsent));
  return wanted;
}

/**
 * Returns the unsent moves that were saved in localStorage for the same run as `own`, if any.
 * @param {Unsent} own
 */
export const keptFor = (own) => allKept().find((unsent) => keyOf(unsent) === keyOf(own));

/**
 * Moves the next batch from `waiting` to `posted`, ready to be sent in one request. A batch is one undo, or one hint,
 * or up to `MAX_PER_POST` commands that all answer the same prompt.
 * @param {Unsent} unsent
 */
export function startPost(unsent) {
  const question = unsent.waiting[0]?.question;
  const other = unsent.waiting.findIndex((move) => move.name !== "command" || move.question !== question);
  unsent.posted = unsent.waiting.splice(0, Math.min(other === -1 ? MAX_PER_POST : other, MAX_PER_POST) || 1);
}

/** @param {Unsent} unsent */
export function bodyOf({ fields, posted }) {
  const body = new URLSearchParams(fields);
  for (const move of posted) body.append(move.name, move.value);
  if (posted[0]?.question) body.set("question", posted[0].question);
  return body;
}

/**
 * Returns whether a response contains the game's board. Checking the status is not enough: on public Wi-Fi, the
 * network's own sign-in page can arrive instead, also with status 200.
 * @param {import("./page.js").Answer} answer
 */
export const hasBoard = (answer) =>
  [200, 409].includes(answer.status) && answer.responseText.includes('<pre id="board"');

/**
 * Sends the moves that a page had not yet sent when the player closed it. Retries until the server answers. Returns
 * false if the server refused any of the moves.
 * @param {Unsent} unsent
 */
async function deliver(unsent) {
  addEventListener("pagehide", () => keep(unsent, 0));
  while (unsent.posted.length > 0 && !isDeleted(unsent)) {
    keep(unsent);
    const answer = await postForm(unsent.address, bodyOf(unsent));
    if (isFinalRefusal(answer)) {
      keep(Object.assign(unsent, { posted: [], waiting: [] }));
      return false;
    }
    if (hasBoard(answer)) {
      const fields = new URLSearchParams(unsent.fields);
      fields.set("turn", parse(answer).querySelector("[name=turn]")?.getAttribute("value") ?? "");
      unsent.fields = String(fields);
      startPost(unsent);
    } else {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  keep(unsent);
  return true;
}

/**
 * Sends the moves saved in localStorage, except those that another open page is already sending. Moves for the run
 * shown on this page are skipped too, because outbox.js sends those.
 */
export function deliverAbandoned() {
  const own = `unsent ${document.querySelector("#console [name=run]")?.getAttribute("value")}`;
  return allKept()
    .filter((unsent) => keyOf(unsent) !== own && (unsent.heldUntil ?? 0) <= Date.now())
    .map(deliver);
}

/** Saves unanswered moves in local storage, so that they can be sent even after their page is closed. */

import { forget, keysStarting, recall, remember } from "./memory.js";
import { isFinalRefusal, parse, postForm, viewer } from "./page.js";

const MAX_PER_POST = 50;
/**
 * How long saved moves are reserved for the page that is sending them. Each retry renews the reservation, so it expires
 * only if the page has crashed or frozen.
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
 * @typedef {object} Unsent
 * @property {string} address
 * @property {string} fields the form's hidden fields, with the turn that `posted` starts from
 * @property {Move[]} posted the moves being sent, which are resent unchanged until the server answers
 * @property {Move[]} waiting
 * @property {number} [madeAt] when the first of the moves was made
 * @property {string} [viewer] the token of the person who made the moves
 * @property {number} [heldUntil] the time after which another page may send the moves
 */

/** @param {Unsent} unsent */
const keyOf = (unsent) => `unsent ${new URLSearchParams(unsent.fields).get("run")}`;

export const noteDeletion = () => remember("runs deleted", Date.now());

/**
 * Returns whether the player deleted all their runs after making these moves. Sending the moves would then recreate a
 * deleted run.
 * @param {Unsent} unsent
 */
export const isDeleted = (unsent) => (unsent.madeAt ?? 0) < Number(recall("runs deleted") ?? 0);

/**
 * Saves the moves, or clears the saved record if no moves are left. Returns false if saving failed.
 * @param {Unsent} unsent
 * @param {number} holdMs
 */
export function keep(unsent, holdMs = HOLD_MS) {
  if (unsent.posted.length + unsent.waiting.length > 0) {
    return remember(keyOf(unsent), { ...unsent, viewer, heldUntil: Date.now() + holdMs });
  }
  forget(keyOf(unsent));
  return true;
}

/** Returns the saved moves of the current user. Discards other users' moves, and moves of deleted runs. */
function allKept() {
  const all = keysStarting("unsent ").flatMap((key) => /** @type {Unsent | undefined} */ (recall(key)) ?? []);
  const wanted = all.filter((unsent) => unsent.viewer === viewer && !isDeleted(unsent));
  for (const unsent of all) if (!wanted.includes(unsent)) forget(keyOf(unsent));
  return wanted;
}

/** Returns the moves that an earlier page saved for the same run. @param {Unsent} own */
export const keptFor = (own) => allKept().find((unsent) => keyOf(unsent) === keyOf(own));

/** Transfers to `posted` as many waiting moves as one request can carry. @param {Unsent} unsent */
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
 * Returns whether a response contains the board. The status is not enough, because a Wi-Fi sign-in page also has status
 * 200.
 * @param {import("./page.js").Answer} answer
 */
export const hasBoard = (answer) =>
  [200, 409].includes(answer.status) && answer.responseText.includes('<pre id="board"');

/** Sends moves that a closed page left behind. Returns false if any was refused. @param {Unsent} unsent */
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

/** Sends the saved moves that no open page is sending. The moves of this page's own run are left to outbox.js. */
export function deliverAbandoned() {
  const own = `unsent ${document.querySelector("#console [name=run]")?.getAttribute("value")}`;
  return allKept()
    .filter((unsent) => keyOf(unsent) !== own && (unsent.heldUntil ?? 0) <= Date.now())
    .map(deliver);
}

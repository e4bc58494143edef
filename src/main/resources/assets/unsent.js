/** Keeps moves that have not been answered in the browser, so that they outlast their page. */

import { forget, keysStarting, recall, remember } from "./memory.js";
import { isFinalRefusal, parse, postForm, viewer } from "./page.js";

const MAX_IN_A_POST = 50;
/** A page renews its hold with each attempt, so this runs out only if the page has crashed or is frozen. */
const HOLD_MS = 90_000;
const RETRY_MS = 3000;

/**
 * @typedef {object} Move
 * @property {string} name command, undo or hint
 * @property {string} value
 * @property {string} [question] the question that it answers; without one it answers whatever is asked
 */

/**
 * @typedef {object} Unsent
 * @property {string} address
 * @property {string} fields the form's hidden fields, with the turn that `posted` starts from
 * @property {Move[]} posted the post under way, which goes again just as it is until it is answered
 * @property {Move[]} waiting
 * @property {number} [madeAt] when the first of the moves was made
 * @property {string} [viewer] whose moves they are
 * @property {number} [heldUntil] when another page may send them
 */

/** @param {Unsent} unsent */
const keyOf = (unsent) => `unsent ${new URLSearchParams(unsent.fields).get("run")}`;

export const noteDeletion = () => remember("runs deleted", Date.now());

/** Returns whether the player has deleted their runs since these moves. Sending one would bring its game back. @param {Unsent} unsent */
export const isDeleted = (unsent) => (unsent.madeAt ?? 0) < Number(recall("runs deleted") ?? 0);

/** Returns false if there are moves and they could not be kept. @param {Unsent} unsent @param {number} holdMs */
export function keep(unsent, holdMs = HOLD_MS) {
  if (unsent.posted.length + unsent.waiting.length > 0) {
    return remember(keyOf(unsent), { ...unsent, viewer, heldUntil: Date.now() + holdMs });
  }
  forget(keyOf(unsent));
  return true;
}

/** What is kept for this page's viewer. Moves that someone else left behind, or whose runs are deleted, are dropped. */
function allKept() {
  const all = keysStarting("unsent ").flatMap((key) => /** @type {Unsent | undefined} */ (recall(key)) ?? []);
  const wanted = all.filter((unsent) => unsent.viewer === viewer && !isDeleted(unsent));
  for (const unsent of all) if (!wanted.includes(unsent)) forget(keyOf(unsent));
  return wanted;
}

/** What an earlier page left of the same run. @param {Unsent} own */
export const keptFor = (own) => allKept().find((unsent) => keyOf(unsent) === keyOf(own));

/** Makes the next post of as many waiting moves as can go together. @param {Unsent} unsent */
export function startPost(unsent) {
  const question = unsent.waiting[0]?.question;
  const other = unsent.waiting.findIndex((move) => move.name !== "command" || move.question !== question);
  unsent.posted = unsent.waiting.splice(0, Math.min(other === -1 ? MAX_IN_A_POST : other, MAX_IN_A_POST) || 1);
}

/** @param {Unsent} unsent */
export function bodyOf({ fields, posted }) {
  const body = new URLSearchParams(fields);
  for (const move of posted) body.append(move.name, move.value);
  if (posted[0]?.question) body.set("question", posted[0].question);
  return body;
}

/** A network's own sign-in page comes with status 200 too. @param {import("./page.js").Answer} answer */
export const hasBoard = (answer) =>
  [200, 409].includes(answer.status) && answer.responseText.includes('<pre id="board"');

/** Sends the moves of a page that is gone. Returns whether all were played. @param {Unsent} unsent */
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

/** Sends what no open page is sending, but for the run that this page plays itself. */
export function deliverAbandoned() {
  const own = `unsent ${document.querySelector("#console [name=run]")?.getAttribute("value")}`;
  return allKept()
    .filter((unsent) => keyOf(unsent) !== own && (unsent.heldUntil ?? 0) <= Date.now())
    .map(deliver);
}

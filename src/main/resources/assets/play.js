/** Handles the play page's buttons. After each move, tidies the log of commands and replies, and sets the focus. */
import { showMark } from "./cells.js";
import { isRepeat } from "./clicks.js";
import "./keys.js";
import { question, send } from "./outbox.js";
import { clicked, find, onHtmx } from "./page.js";

const ENTRIES_KEPT = 100;

const field = find("#command", HTMLInputElement);
const log = find("#log", HTMLElement);

find("#buttons", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  if (!(event.submitter instanceof HTMLButtonElement)) return;
  const { name, value } = event.submitter;
  // The clicked button supplies the command, so discard any half-typed command in the text field.
  if (name === "command") field.value = "";
  send({ name, value, question: question() });
});

// Ignore the second click of a double click. The undo button and the direction buttons are exceptions, because players
// click those repeatedly on purpose.
find("#buttons", HTMLFormElement).addEventListener("click", (event) => {
  const button = clicked(event.target, "#choices button");
  const steers = find("#board", HTMLElement).dataset.input === "key";
  if (isRepeat(event) && button?.matches(steers ? "[name=hint]" : ":not([name=undo])")) event.preventDefault();
});

// Do not let a clicked button take the focus. Otherwise the player's next Enter would press the button again.
document.addEventListener("mousedown", (event) => {
  if (!clicked(event.target, "#buttons, #console button, #seat-bar button")) return;
  event.preventDefault();
  focusField();
});

// Stop htmx from replacing an element whose content has not changed. Replacing the element would lose the focus,
// interrupt a click, and make screen readers repeat the text.
onHtmx(document, "oobBeforeSwap", (detail) => {
  if (detail.target !== log && detail.target.innerHTML === detail.fragment.innerHTML) detail.shouldSwap = false;
});

/**
 * Tidies the on-screen log of commands and replies. Removes the entries of undone moves, and any duplicates caused by a
 * retried request. Keeps only the newest `ENTRIES_KEPT` entries.
 */
function tidyLog() {
  const entries = [...log.querySelectorAll("div")];
  for (const undo of entries.filter((entry) => entry.dataset.undoes)) {
    const before = entries.slice(0, entries.indexOf(undo));
    for (const old of before) if (Number(old.dataset.turn) >= Number(undo.dataset.undoes)) old.remove();
  }
  const latest = new Map(entries.map((entry) => [entry.dataset.turn, entry]));
  for (const old of entries) if (latest.get(old.dataset.turn) !== old) old.remove();
  for (const old of entries.slice(0, -ENTRIES_KEPT)) old.remove();
  find("#scroll", HTMLElement).scrollTop = 0;
}

/** Focuses the command field. Does nothing on a touch screen, where focusing would open the on-screen keyboard. */
function focusField() {
  if (matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
}

let wasOver = document.querySelector(".ending") !== null;

onHtmx(find("#console", HTMLFormElement), "afterRequest", () => {
  tidyLog();
  showMark();
  const result = document.querySelector(".ending h2");
  if (result instanceof HTMLElement && !wasOver) {
    result.focus();
    document.querySelector("#practise")?.scrollIntoView({ block: "nearest" });
  } else if (document.activeElement === document.body) {
    focusField();
  }
  // If the player has just undone the move that ended the game, scroll back to the board. The page may still be
  // scrolled to the game's result, which has now disappeared.
  if (wasOver && !result) find("#stage", HTMLElement).scrollIntoView({ block: "nearest" });
  wasOver = result !== null;
});

if (!document.querySelector("[autofocus]")) focusField();

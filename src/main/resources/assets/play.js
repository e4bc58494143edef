/** Handles the play page's buttons, and updates the dialogue and the focus after each move. */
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
  // A command button answers the prompt, so any half-typed command is discarded.
  if (name === "command") field.value = "";
  send({ name, value, question: question() });
});

// Ignore the second click of a double click, except on the buttons for steering and undo, which players repeat on
// purpose.
find("#buttons", HTMLFormElement).addEventListener("click", (event) => {
  const button = clicked(event.target, "#choices button");
  const steers = find("#board", HTMLElement).dataset.input === "key";
  if (isRepeat(event) && button?.matches(steers ? "[name=hint]" : ":not([name=undo])")) event.preventDefault();
});

// Keep the focus off clicked buttons, because a focused button would receive the next Enter key.
document.addEventListener("mousedown", (event) => {
  if (!clicked(event.target, "#buttons, #console button, #seat-bar button")) return;
  event.preventDefault();
  focusField();
});

// Do not swap an unchanged element. A swap would lose the focus, interrupt a click, and make screen readers repeat the
// text.
onHtmx(document, "oobBeforeSwap", (detail) => {
  if (detail.target !== log && detail.target.innerHTML === detail.fragment.innerHTML) detail.shouldSwap = false;
});

/** Removes dialogue entries that were undone, duplicates caused by a retry, and the oldest entries. */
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

/** Focuses the command field, except on a touch screen, where that would open the keyboard. */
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
  // When an undo closes the end screen, the board may be out of view, so scroll back to the board.
  if (wasOver && !result) find("#stage", HTMLElement).scrollIntoView({ block: "nearest" });
  wasOver = result !== null;
});

if (!document.querySelector("[autofocus]")) focusField();

/** The play page: its buttons, and what is kept in order after each move. */
import { showMark } from "./cells.js";
import { isRepeat } from "./clicks.js";
import "./keys.js";
import { question, send } from "./outbox.js";
import { clicked, find, onHtmx } from "./page.js";

const EXCHANGES_KEPT = 100;

const field = find("#command", HTMLInputElement);
const log = find("#log", HTMLElement);

find("#buttons", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  if (!(event.submitter instanceof HTMLButtonElement)) return;
  const { name, value } = event.submitter;
  // The button answers the question, in place of whatever was half typed.
  if (name === "command") field.value = "";
  send({ name, value, question: question() });
});

// Steering and undoing are meant to be repeated quickly. A second guess at one letter, or a second hint, is a slip.
find("#buttons", HTMLFormElement).addEventListener("click", (event) => {
  const button = clicked(event.target, "#choices button");
  const steers = find("#board", HTMLElement).dataset.input === "key";
  if (isRepeat(event) && button?.matches(steers ? "[name=hint]" : ":not([name=undo])")) event.preventDefault();
});

// A button that kept the focus after a click would take the next Enter.
document.addEventListener("mousedown", (event) => {
  if (!clicked(event.target, "#buttons, #console button, #seat-bar button")) return;
  event.preventDefault();
  focusField();
});

// Leaving alone what has not changed keeps the focus, a half-made click and a screen reader's peace.
onHtmx(document, "oobBeforeSwap", (detail) => {
  if (detail.target !== log && detail.target.innerHTML === detail.fragment.innerHTML) detail.shouldSwap = false;
});

/** Removes what each undo has cancelled, what a retry has brought again, and the oldest lines. */
function tidyLog() {
  const exchanges = [...log.querySelectorAll("div")];
  for (const undo of exchanges.filter((exchange) => exchange.dataset.undoes)) {
    const before = exchanges.slice(0, exchanges.indexOf(undo));
    for (const old of before) if (Number(old.dataset.turn) >= Number(undo.dataset.undoes)) old.remove();
  }
  const latest = new Map(exchanges.map((exchange) => [exchange.dataset.turn, exchange]));
  for (const old of exchanges) if (latest.get(old.dataset.turn) !== old) old.remove();
  for (const old of exchanges.slice(0, -EXCHANGES_KEPT)) old.remove();
  find("#scroll", HTMLElement).scrollTop = 0;
}

/** On a touch screen, focusing the field would open the keyboard unasked. */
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
  // The player may have scrolled past the end screen to go on.
  if (wasOver && !result) find("#stage", HTMLElement).scrollIntoView({ block: "nearest" });
  wasOver = result !== null;
});

if (!document.querySelector("[autofocus]")) focusField();

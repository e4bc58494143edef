/** Turns keys, typed lines, input methods and pasted text into commands. */
import { question, send, unanswered } from "./outbox.js";
import { find, isShortcut, notify, onHtmx } from "./page.js";

const MAX_LENGTH = 40;

/** A held key repeats faster than a slow network answers. Beyond this many unanswered moves, repeats are let go. */
const MAX_REPEATS_AHEAD = 3;
/** Keys that follow each other faster than this are typed without looking at the page. */
const BURST_MS = 500;

const form = find("#console", HTMLFormElement);
const field = find("#command", HTMLInputElement);
const oneKey = find("#one-key", HTMLInputElement);

/** What the prompt takes: "key", "character", "line" or "none". */
const input = () => find("#board", HTMLElement).dataset.input;

const takesKeys = () => oneKey.checked && (input() === "key" || input() === "character");

const buttons = () => [...find("#choices", HTMLElement).querySelectorAll("button")];

/** Full-width letters, digits and signs count as plain ones, except where a character stands for itself. @param {string} text */
const plain = (text) =>
  input() === "character" ? text : text.replace(/[\uff01-\uff5e\u3000]/g, (c) => c.normalize("NFKC"));

/** Nobody can foresee which key will change the question. Lines may be typed ahead, as in a console. */
const questionAnswered = () => (input() === "line" ? undefined : question());

/** Sends all of the lines, or none and says why. @param {string[]} lines @param {string} [answering] a question */
function sendLines(lines, answering) {
  const commands = lines.map((line) => plain(line).normalize().trim()).filter(Boolean);
  if (commands.some((command) => [...command].length > MAX_LENGTH || /[^\P{Cc}\t]/u.test(command))) {
    notify(`That was not sent. A command has at most ${MAX_LENGTH} characters, and no control characters.`);
    return false;
  }
  send(...commands.map((value) => ({ name: "command", value, question: answering })));
  return true;
}

/** @type {number | undefined} */
let burstTimer;

/** @param {string} text */
const isAButtonsCommand = (text) => buttons().some((button) => button.value === text.toLowerCase());

/** What a burst of keys spills into the field, once the question has changed, is wiped unless it answers the new one. */
function prolongBurst() {
  clearTimeout(burstTimer);
  burstTimer = setTimeout(() => {
    burstTimer = undefined;
    if (!takesKeys() && !isComposing && !isAButtonsCommand(field.value)) field.value = "";
  }, BURST_MS);
}

function endBurst() {
  clearTimeout(burstTimer);
  burstTimer = undefined;
}

const turn = () => Number(find("#console [name=turn]", HTMLInputElement).value);

/** The keys that are on their way, and the turn before the first of them. */
let underWay = { turn: 0, keys: /** @type {string[]} */ ([]) };

/** @param {string[]} keys */
function sendKeys(keys) {
  if (unanswered() === 0) underWay = { turn: turn(), keys: [] };
  underWay.keys.push(...keys);
  prolongBurst();
  return sendLines(keys, question());
}

/** Where the prompt takes keys, each character that has reached the field is one. */
function sendTypedKeys() {
  if (takesKeys() && field.value !== "" && sendKeys([...field.value.normalize()])) field.value = "";
}

/** The command that a key press stands for, if any. @param {KeyboardEvent} event */
function commandOf({ key, code }) {
  const named = buttons().find((button) => button.dataset.key === key);
  if (named) return named.value;
  if ([...key].length > 1 || key === " ") return undefined;
  // The Hebrew layout has an apostrophe in the place of W.
  const isNonLatin = /[^\p{ASCII}\p{Script=Latin}]/u.test(key) || (code === "KeyW" && key === "'");
  const goesByPlace = input() === "key" && isNonLatin;
  const inItsPlace = buttons().find((button) => code === `Key${button.value.toUpperCase()}`);
  return goesByPlace && inItsPlace ? inItsPlace.value : key;
}

/** @param {EventTarget | null} target */
const isAnotherField = (target) =>
  target !== field && target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");

/**
 * Arrows scroll the dialogue or the notes for someone who came there by the keyboard. After a click they go on steering.
 * @type {HTMLElement | undefined}
 */
let tabbedTo;
for (const part of [find("#scroll", HTMLElement), find("#notes", HTMLElement)]) {
  part.addEventListener("focus", () => {
    tabbedTo = part.matches(":focus-visible") ? part : undefined;
  });
  part.addEventListener("click", () => {
    tabbedTo = undefined;
  });
}

document.addEventListener("keydown", (event) => {
  const composing = event.isComposing || event.keyCode === 229;
  if (isShortcut(event) || composing || isAnotherField(event.target) || input() === "none") return;
  const isArrow = event.key.startsWith("Arrow");
  if (isArrow && (!takesKeys() || event.target === tabbedTo)) return;
  const command = commandOf(event);
  if (command === undefined) return;
  // Whatever had the focus must not get the Enter that may follow.
  field.focus({ preventScroll: takesKeys() });
  if (!takesKeys()) return;
  event.preventDefault();
  // Holding a key down steers, but it does not guess the same letter again.
  if (!event.repeat || (input() === "key" && unanswered() < MAX_REPEATS_AHEAD)) sendKeys([command]);
});

/** Whether the field's text was typed while a move was on its way, and so is meant for the question after it. */
let typedAhead = false;
let isComposing = false;

// Phone keyboards and input methods put text in the field with no usable key event.
field.addEventListener("input", (event) => {
  typedAhead = unanswered() > 0;
  if (burstTimer !== undefined) prolongBurst();
  if (!(event instanceof InputEvent && event.isComposing)) sendTypedKeys();
});

field.addEventListener("compositionstart", () => {
  isComposing = true;
});
field.addEventListener("compositionend", () => {
  isComposing = false;
  sendTypedKeys();
});

// Once the prompt takes keys, what was typed ahead is sent, and what was meant for the question before is not.
onHtmx(form, "afterRequest", () => {
  if (isComposing || !takesKeys()) return;
  if (typedAhead) sendTypedKeys();
  else field.value = "";
});

// A key that came too late for its question, but answers the next, waits in the field for its Enter.
onHtmx(form, "afterRequest", () => {
  if (unanswered() > 0) return;
  const late = underWay.keys
    .splice(0)
    .slice(turn() - underWay.turn)
    .join("");
  if (input() === "line" && field.value === "" && isAButtonsCommand(late)) field.value = late;
});

document.addEventListener("paste", (event) => {
  if (isAnotherField(event.target) || input() === "none") return;
  event.preventDefault();
  const before = field.value.slice(0, field.selectionStart ?? 0);
  const after = field.value.slice(field.selectionEnd ?? 0);
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (/[\r\n]/.test(pasted)) {
    if (sendLines((before + pasted + after).split(/[\r\n]+/))) field.value = "";
  } else {
    field.focus();
    field.setRangeText(pasted, before.length, field.value.length - after.length, "end");
    sendTypedKeys();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (field.value !== "") endBurst();
  if (sendLines([field.value], questionAnswered())) field.value = "";
});

try {
  oneKey.checked = localStorage.getItem("one-key") !== "off";
  oneKey.addEventListener("change", () => localStorage.setItem("one-key", oneKey.checked ? "on" : "off"));
} catch {
  // With storage blocked, the choice lasts as long as the page.
}

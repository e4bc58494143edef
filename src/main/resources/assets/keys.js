/** Turns keys, typed lines, input methods and pasted text into commands. */
import { send, unanswered } from "./outbox.js";
import { find, isShortcut, notify, onHtmx } from "./page.js";

const MAX_LENGTH = 40;

/** A held key repeats faster than a slow network answers. Beyond this many unanswered moves, repeats are let go. */
const MAX_REPEATS_AHEAD = 3;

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

/** Sends all of the lines, or none and says why. @param {string[]} lines */
function sendLines(lines) {
  const commands = lines.map((line) => plain(line).normalize().trim()).filter(Boolean);
  if (commands.some((command) => [...command].length > MAX_LENGTH || /[^\P{Cc}\t]/u.test(command))) {
    notify(`That was not sent. A command has at most ${MAX_LENGTH} characters, and no control characters.`);
    return false;
  }
  send(...commands.map((value) => ({ name: "command", value })));
  return true;
}

/** Where the prompt takes keys, each character that has reached the field is one. */
function sendTypedKeys() {
  if (takesKeys() && sendLines([...field.value.normalize()])) field.value = "";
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

document.addEventListener("keydown", (event) => {
  const composing = event.isComposing || event.keyCode === 229;
  if (isShortcut(event) || composing || isAnotherField(event.target) || !oneKey.checked) return;
  // Arrows scroll the dialogue while it has the focus.
  if (event.target instanceof Element && event.target.id === "scroll" && event.key.startsWith("Arrow")) return;
  const command = commandOf(event);
  if (command === undefined || input() === "none") return;
  if (takesKeys()) {
    event.preventDefault();
    if (!event.repeat || unanswered() < MAX_REPEATS_AHEAD) sendLines([command]);
  } else {
    field.focus();
  }
});

// Phone keyboards and input methods put text in the field with no usable key event.
field.addEventListener("input", (event) => {
  if (!(event instanceof InputEvent && event.isComposing)) sendTypedKeys();
});
let isComposing = false;
field.addEventListener("compositionstart", () => {
  isComposing = true;
});
field.addEventListener("compositionend", () => {
  isComposing = false;
  sendTypedKeys();
});

// What was typed ahead while the prompt still took a line goes as soon as it takes keys.
onHtmx(form, "afterRequest", () => {
  if (!isComposing) sendTypedKeys();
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
  if (sendLines([field.value])) field.value = "";
});

try {
  oneKey.checked = localStorage.getItem("one-key") !== "off";
  oneKey.addEventListener("change", () => localStorage.setItem("one-key", oneKey.checked ? "on" : "off"));
} catch {
  // With storage blocked, the choice lasts as long as the page.
}

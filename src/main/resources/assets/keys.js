/** Turns keys, typed lines, input methods and pasted text into commands. */
import { question, send, unanswered } from "./outbox.js";
import { find, isShortcut, notify, onHtmx } from "./page.js";

const MAX_LENGTH = 40;

/**
 * A held key repeats faster than a slow network responds, so repeats are ignored once this many moves are unanswered.
 */
const MAX_REPEATS_AHEAD = 3;
/** Keys less than this far apart form a burst, which the player is assumed to type without looking at the page. */
const BURST_MS = 500;

const form = find("#console", HTMLFormElement);
const field = find("#command", HTMLInputElement);
const oneKey = find("#one-key", HTMLInputElement);

/** Returns the kind of input that the game is waiting for: "key", "character", "line" or "none". */
const inputKind = () => find("#board", HTMLElement).dataset.input;

const takesKeys = () => oneKey.checked && (inputKind() === "key" || inputKind() === "character");

const buttons = () => [...find("#choices", HTMLElement).querySelectorAll("button")];

/**
 * Converts full-width letters, digits and signs to ASCII, unless the game is asking for a literal character.
 * @param {string} text
 */
const toHalfWidth = (text) =>
  inputKind() === "character" ? text : text.replace(/[\uff01-\uff5e\u3000]/g, (c) => c.normalize("NFKC"));

/**
 * Returns the game's current question, so that a key is not played as the answer to a later question. Returns undefined
 * when the game reads whole lines, because lines may be typed ahead, as in a console.
 */
const questionAnswered = () => (inputKind() === "line" ? undefined : question());

/**
 * Sends the lines as commands and returns true. If any line is invalid, shows a notice and sends nothing.
 * @param {string[]} lines
 * @param {string} [answering] the question that the lines answer
 */
function sendLines(lines, answering) {
  const commands = lines.map((line) => toHalfWidth(line).normalize().trim()).filter(Boolean);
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

/**
 * Restarts the timer that ends a burst of keys. If the game starts to ask for a line during the burst, the remaining
 * keys land in the text field. The timer clears that text unless it is the command of one of the buttons.
 */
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

/** The keys sent since the last moment when no move was unanswered, and the turn number at that moment. */
let inFlight = { turn: 0, keys: /** @type {string[]} */ ([]) };

/** @param {string[]} keys */
function sendKeys(keys) {
  if (unanswered() === 0) inFlight = { turn: turn(), keys: [] };
  inFlight.keys.push(...keys);
  prolongBurst();
  return sendLines(keys, question());
}

/** Sends each character in the text field as a separate command, if the game is waiting for single keys. */
function sendTypedKeys() {
  if (takesKeys() && field.value !== "" && sendKeys([...field.value.normalize()])) field.value = "";
}

/** Returns the command for a key press, or undefined if there is none. @param {KeyboardEvent} event */
function commandOf({ key, code }) {
  const named = buttons().find((button) => button.dataset.key === key);
  if (named) return named.value;
  if ([...key].length > 1 || key === " ") return undefined;
  // On a non-Latin keyboard layout, keys count by their position. The Hebrew layout has an apostrophe where W is.
  const isNonLatin = /[^\p{ASCII}\p{Script=Latin}]/u.test(key) || (code === "KeyW" && key === "'");
  const goesByPosition = inputKind() === "key" && isNonLatin;
  const buttonAtPosition = buttons().find((button) => code === `Key${button.value.toUpperCase()}`);
  return goesByPosition && buttonAtPosition ? buttonAtPosition.value : key;
}

/** @param {EventTarget | null} target */
const isAnotherField = (target) =>
  target !== field && target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");

/**
 * The dialogue or notes panel, if the user focused the panel with the keyboard. Arrow keys then scroll the panel. After
 * a mouse click on a panel, arrow keys still control the game.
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
  if (isShortcut(event) || composing) return;
  if (isAnotherField(event.target) || inputKind() === "none") return;
  const isArrow = event.key.startsWith("Arrow");
  if (isArrow && (!takesKeys() || event.target === tabbedTo)) return;
  const command = commandOf(event);
  if (command === undefined) return;
  // Focus the text field, so that a following Enter does not activate the control that had the focus.
  field.focus({ preventScroll: takesKeys() });
  if (!takesKeys()) return;
  event.preventDefault();
  // A held key repeats a command such as a step, but does not repeat a guessed letter.
  if (!event.repeat || (inputKind() === "key" && unanswered() < MAX_REPEATS_AHEAD)) sendKeys([command]);
});

/** True if the field's text was typed while a move was unanswered, and so is meant for the game's next question. */
let typedAhead = false;
let isComposing = false;

// Watch the field itself too, because phone keyboards and input methods insert text without a usable key event.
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

// When the game starts to take single keys, send text that was typed ahead, and discard any older text.
onHtmx(form, "afterRequest", () => {
  if (isComposing || !takesKeys()) return;
  if (typedAhead) sendTypedKeys();
  else field.value = "";
});

// If a key was not played because the question had changed, but is a valid answer to the new question, put the key in
// the text field for the player to confirm with Enter.
onHtmx(form, "afterRequest", () => {
  if (unanswered() > 0) return;
  const late = inFlight.keys
    .splice(0)
    .slice(turn() - inFlight.turn)
    .join("");
  if (inputKind() === "line" && field.value === "" && isAButtonsCommand(late)) field.value = late;
});

document.addEventListener("paste", (event) => {
  if (isAnotherField(event.target) || inputKind() === "none") return;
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
  // If storage is blocked, the setting lasts only until the page is closed.
}

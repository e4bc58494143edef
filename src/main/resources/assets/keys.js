/**
 * Turns the player's key presses, typed lines and pasted text into game commands. Text from an input method editor
 * (IME), as used for Japanese, is handled too.
 */
import { question, send, unanswered } from "./outbox.js";
import { find, isShortcut, notify, onHtmx } from "./page.js";

const MAX_LENGTH = 40;

/**
 * While this many moves are waiting for the server's response, the auto-repeat of a held key is ignored. Otherwise
 * moves would pile up on a slow network.
 */
const MAX_REPEATS_AHEAD = 3;
/** Key presses less than this many milliseconds apart count as one burst of fast typing. */
const BURST_MS = 500;

const form = find("#console", HTMLFormElement);
const field = find("#command", HTMLInputElement);
const oneKey = find("#one-key", HTMLInputElement);

/** Returns the kind of input that the game is waiting for: "key", "character", "line" or "none". */
const inputKind = () => find("#board", HTMLElement).dataset.input;

const takesKeys = () => oneKey.checked && (inputKind() === "key" || inputKind() === "character");

const buttons = () => [...find("#choices", HTMLElement).querySelectorAll("button")];

/**
 * Converts full-width letters, digits and signs, as typed on East Asian keyboards, to ASCII. The text is left unchanged
 * if the game is asking for one character, because the exact character then matters.
 * @param {string} text
 */
const toHalfWidth = (text) =>
  inputKind() === "character" ? text : text.replace(/[\uff01-\uff5e\u3000]/g, (c) => c.normalize("NFKC"));

/**
 * Returns the name of the prompt that the player is answering, so that the server can skip the input if the game has
 * moved on to another prompt. Returns undefined when the game reads whole lines, because a player may type lines ahead
 * of their prompts, as in a console.
 */
const questionAnswered = () => (inputKind() === "line" ? undefined : question());

/**
 * Sends the lines as commands and returns true. If any line is invalid, shows a notice, sends nothing and returns
 * false.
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
 * Starts or restarts a timer that clears the text field after a burst of fast typing.
 *
 * In the letter game, for example, each key press is sent at once as a guess. After a correct guess, the game asks a
 * yes/no question and waits for Enter. A fast typist's next few guesses then pile up in the text field by accident.
 */
function prolongBurst() {
  clearTimeout(burstTimer);
  burstTimer = setTimeout(() => {
    burstTimer = undefined;
    // Keep text that matches an on-screen button, such as "y" for Yes, because the player may have meant it.
    if (!takesKeys() && !isComposing && !isAButtonsCommand(field.value)) field.value = "";
  }, BURST_MS);
}

function endBurst() {
  clearTimeout(burstTimer);
  burstTimer = undefined;
}

const turn = () => Number(find("#console [name=turn]", HTMLInputElement).value);

/**
 * The keys most recently sent to the server, and the game's turn number before the first of them was sent. Each key
 * that the server plays adds one to the turn number, so the page can work out which keys the server skipped.
 */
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
  // On a non-Latin layout, such as Russian, a key stands for the Latin letter at the same place on the keyboard. The
  // regular expression detects these layouts by their non-ASCII characters. It misses the Hebrew layout's W key, which
  // types an ASCII apostrophe, so that key is tested separately.
  const isNonLatin = /[^\p{ASCII}\p{Script=Latin}]/u.test(key) || (code === "KeyW" && key === "'");
  const goesByPosition = inputKind() === "key" && isNonLatin;
  const buttonAtPosition = buttons().find((button) => code === `Key${button.value.toUpperCase()}`);
  return goesByPosition && buttonAtPosition ? buttonAtPosition.value : key;
}

/** @param {EventTarget | null} target */
const isAnotherField = (target) =>
  target !== field && target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");

/**
 * The scrollable panel that the user reached with the Tab key rather than the mouse, if any. While that panel has the
 * focus, arrow keys scroll the panel instead of controlling the game.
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
  // Move the focus to the text field. Otherwise the player's next Enter could press a button that still has the focus.
  field.focus({ preventScroll: takesKeys() });
  if (!takesKeys()) return;
  event.preventDefault();
  // Holding a key down repeats an action, such as walking north in the explorer game. It does not repeat a guess in the
  // letter game, where the input kind is "character".
  if (!event.repeat || (inputKind() === "key" && unanswered() < MAX_REPEATS_AHEAD)) sendKeys([command]);
});

/**
 * True if the player typed the text in the command field while waiting for the server to answer a move. That text is
 * meant for the game's next prompt.
 */
let typedAhead = false;
let isComposing = false;

// Listen for changes to the field's text as well as for key presses. Phone keyboards and input method editors insert
// text without a usable keydown event.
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

// A move can switch the game from reading whole lines to reading single keys, while the text field still holds text. If
// the player typed that text after making the move, they were typing ahead, so send it as single keys. Otherwise the
// text is left over from before the move, so discard it.
onHtmx(form, "afterRequest", () => {
  if (isComposing || !takesKeys()) return;
  if (typedAhead) sendTypedKeys();
  else field.value = "";
});

// A fast player may press "y" just before a yes/no question appears. The server ignores that key, because it was sent
// before the question was asked. Each answer to the question has a button. If the ignored key matches a button, copy
// the key into the command input field, so that the player only has to press Enter.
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
  // If the browser blocks localStorage, the "One-key commands" checkbox still works, but is not remembered.
}

/**
 * Saves the labels that a teacher types beside students in the class table. A label is saved while it is being typed,
 * and a failed save is retried. A status such as "Saved" is shown beside each label.
 */

import { forget, recall, remember } from "./memory.js";
import { fieldsOf, find, isFinalRefusal, postForm, showRefusal } from "./page.js";

const TYPING_PAUSE_MS = 800;
const RETRY_MS = 2000;

const table = find("#students", HTMLTableElement);

/**
 * Maps each label field that has unsaved text to the timer for the next attempt to save the text.
 * @type {Map<HTMLInputElement, number>}
 */
const unsaved = new Map();
/**
 * The label fields whose text is being sent to the server now. A field has only one request at a time, because two
 * requests could arrive out of order and the earlier text would then overwrite the later text.
 * @type {Set<HTMLInputElement>}
 */
const posting = new Set();

/** @param {HTMLInputElement} label */
export const isUnsaved = (label) => unsaved.has(label);

/** @param {HTMLInputElement} label */
const keyOf = (label) => `label ${label.closest("tr")?.id}`;

/** @param {HTMLInputElement} label @param {"Saving…" | "Saved" | "Not saved"} state */
function show(label, state) {
  const status = label.nextElementSibling;
  if (!status || status.textContent === state) return;
  status.textContent = state;
  status.classList.toggle("danger", state === "Not saved");
}

/** @param {HTMLInputElement} label @param {number} delayMs */
function saveIn(label, delayMs) {
  clearTimeout(unsaved.get(label));
  unsaved.set(label, setTimeout(save, delayMs, label));
}

/** @param {HTMLInputElement} label */
async function save(label) {
  if (!label.form || posting.has(label)) return;
  const text = label.value;
  posting.add(label);
  const answer = await postForm(label.form.action, fieldsOf(label.form));
  posting.delete(label);
  const isSaved = answer.status === 204;
  if (label.value !== text) {
    saveIn(label, 0);
    return;
  }
  show(label, isSaved ? "Saved" : "Not saved");
  if (isSaved) {
    clearTimeout(unsaved.get(label));
    unsaved.delete(label);
    forget(keyOf(label));
    table.dispatchEvent(new Event("saved"));
  } else if (isFinalRefusal(answer)) {
    showRefusal(answer);
    // Status 403 means that the teacher is signed out. In that case, keep the label's text in localStorage, so that the
    // text can be saved after the teacher signs in again.
    if (answer.status !== 403) forget(keyOf(label));
  } else {
    saveIn(label, RETRY_MS);
  }
}

/** @param {HTMLInputElement} label @param {number} delayMs */
function changed(label, delayMs) {
  remember(keyOf(label), label.value);
  show(label, "Saving…");
  saveIn(label, delayMs);
}

table.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) changed(target, TYPING_PAUSE_MS);
});

for (const type of ["change", "submit"]) {
  table.addEventListener(type, (event) => {
    const label = event.target instanceof Element && event.target.closest("form")?.elements.namedItem("label");
    event.preventDefault();
    if (label instanceof HTMLInputElement && isUnsaved(label)) saveIn(label, 0);
  });
}

addEventListener("pagehide", () => {
  for (const label of unsaved.keys()) save(label);
});

for (const label of table.querySelectorAll("input")) {
  const typed = label.name === "label" && recall(keyOf(label));
  if (typeof typed !== "string") continue;
  label.value = typed;
  changed(label, 0);
}

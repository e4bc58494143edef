/**
 * Keeps the teacher's class page up to date without reloading it. Only the changed parts are replaced, which preserves
 * the focus, the scroll position and any text that the teacher is typing.
 */
import { isUnsaved } from "./labels.js";
import { find, notify, onHtmx, parse } from "./page.js";

/** How long a notice such as "The activity is set" stays visible, if the page was loaded with that notice. */
const NOTICE_MS = 15_000;

const firstNotice = find("#notice", HTMLElement).textContent;
const refresher = find("#refresher", HTMLElement);
const body = find("#students tbody", HTMLTableSectionElement);
const count = find("#count", HTMLElement);
const marking = find("#marking", HTMLElement);
const live = find("#live", HTMLInputElement);

/** @param {Element} cell @returns {HTMLInputElement | null} */
const labelIn = (cell) => cell.querySelector("input[name=label]");

/** @param {HTMLTableCellElement} cell @param {HTMLTableCellElement} fresh */
function patchCell(cell, fresh) {
  const label = labelIn(cell);
  if (label) {
    const saved = labelIn(fresh)?.defaultValue ?? "";
    const untouched = !isUnsaved(label) && label !== document.activeElement;
    if (untouched) label.value = saved;
  } else if (cell.innerHTML !== fresh.innerHTML) {
    const hadFocus = cell.contains(document.activeElement);
    cell.replaceChildren(...fresh.childNodes);
    htmx.process(cell);
    if (hadFocus) (cell.querySelector("a") ?? cell.parentElement?.querySelector("a"))?.focus({ preventScroll: true });
  }
}

/**
 * Copies a student's newly fetched table row into the matching row on the page. If the page has no row for the student,
 * the fetched row is added. Returns the row that is now on the page.
 * @param {HTMLTableRowElement} fresh
 */
function patchRow(fresh) {
  const row = document.getElementById(fresh.id);
  if (!(row instanceof HTMLTableRowElement)) {
    htmx.process(body.appendChild(fresh));
    return fresh;
  }
  [...fresh.cells].forEach((cell, index) => {
    const own = row.cells[index];
    if (own) patchCell(own, cell);
  });
  return row;
}

/** Returns the table row in which the teacher is typing a label for a student, if any. */
const rowBeingLabelled = () => body.querySelector("input[name=label]:focus")?.closest("tr");

/**
 * Puts the table's rows in the given order, and removes any other rows. If the teacher is typing a label for a student,
 * that student's row keeps its position.
 * @param {HTMLTableRowElement[]} rows
 */
function arrange(rows) {
  for (const row of [...body.rows]) if (!rows.includes(row)) row.remove();
  const labelled = rowBeingLabelled();
  if (labelled) {
    rows.splice(rows.indexOf(labelled), 1);
    rows.splice(labelled.sectionRowIndex, 0, labelled);
  }
  if (rows.every((row, index) => body.rows[index] === row)) return;
  // Moving a row would make it lose the focus, so the focused row stays and the other rows move around it.
  const fixed = rows.findIndex((row) => row.contains(document.activeElement));
  body.prepend(...rows.slice(0, Math.max(0, fixed)));
  body.append(...rows.slice(fixed + 1));
}

/**
 * Stops a student's label field from moving on the screen while the teacher is typing in it. If a refresh changes the
 * height of the content above the field, the page is scrolled to compensate.
 */
function holdLabelStill() {
  const row = rowBeingLabelled();
  if (!row) return;
  const top = row.getBoundingClientRect().top;
  // Measure the row's position again only after all listeners for this request have run, because a listener may show a
  // notice that moves the row.
  queueMicrotask(() => {
    if (row.isConnected) scrollBy(0, row.getBoundingClientRect().top - top);
  });
}

/**
 * Updates one element of this page from `fresh`, a newly fetched copy of the page. Returns whether the element's
 * content changed.
 * @param {string} selector
 * @param {Document} fresh
 */
function patchPart(selector, fresh) {
  const part = document.querySelector(selector);
  const freshPart = fresh.querySelector(selector);
  if (!part || !freshPart || part.innerHTML === freshPart.innerHTML) return false;
  const focused = part.querySelector(":focus");
  part.replaceChildren(...freshPart.childNodes);
  if (focused) document.getElementById(focused.id)?.focus({ preventScroll: true });
  return true;
}

onHtmx(refresher, "beforeRequest", ({ requestConfig }, event) => {
  const asked = requestConfig.triggeringEvent?.type === "refresh";
  if (!asked && !live.checked) event.preventDefault();
});

onHtmx(refresher, "afterRequest", ({ xhr, successful }) => {
  holdLabelStill();
  const fresh = parse(xhr);
  const rows = fresh.querySelector("#students tbody");
  body.parentElement?.classList.toggle("stale", !successful);
  if (!successful || !(rows instanceof HTMLTableSectionElement)) return;
  arrange([...rows.rows].map(patchRow));
  patchPart("#state", fresh);
  if (patchPart("#marking", fresh)) marking.hidden = marking.childElementCount === 0;
  for (const selector of ["#locking", "#activity-list"]) {
    // If this part of the page changed, clear the notice, because a notice such as "You have locked the class" may no
    // longer be true.
    if (patchPart(selector, fresh)) notify("");
  }
  if (performance.now() > NOTICE_MS && find("#notice", HTMLElement).textContent === firstNotice) notify("");
  const freshCount = fresh.querySelector("#count")?.textContent ?? "";
  if (count.textContent !== freshCount) count.textContent = freshCount;
});

const refresh = () => refresher.dispatchEvent(new Event("refresh"));

// Refresh the table immediately after the teacher saves a label or lowers a student's raised hand.
find("#students", HTMLTableElement).addEventListener("saved", refresh);
onHtmx(body, "afterRequest", refresh);

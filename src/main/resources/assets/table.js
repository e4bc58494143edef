/** Refreshes the class page in place, so that the focus, the scroll position and half-typed labels stay. */
import { isUnsaved } from "./labels.js";
import { find, notify, onHtmx, parse } from "./page.js";

/** How long a notice that came with the page, such as "The activity is set", stays visible. */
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
 * Updates the page's row for a student from a freshly fetched row, or adds that row, and returns the row that is on the
 * page.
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

/** Returns the row whose label has the focus, if any. */
const rowBeingLabelled = () => body.querySelector("input[name=label]:focus")?.closest("tr");

/**
 * Puts the rows in this order, except that a row keeps its place while its label is being typed.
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
 * Scrolls so that the label being typed stays at the same place on the screen when the content above it changes height.
 */
function holdLabelStill() {
  const row = rowBeingLabelled();
  if (!row) return;
  const top = row.getBoundingClientRect().top;
  // The microtask runs after all of the request's listeners, including the listener that shows notices.
  queueMicrotask(() => {
    if (row.isConnected) scrollBy(0, row.getBoundingClientRect().top - top);
  });
}

/**
 * Brings one part of the page up to date, and returns whether it had changed.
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
    // The notice is cleared after a change, because a text such as "You have locked the class" may now be false.
    if (patchPart(selector, fresh)) notify("");
  }
  if (performance.now() > NOTICE_MS && find("#notice", HTMLElement).textContent === firstNotice) notify("");
  const freshCount = fresh.querySelector("#count")?.textContent ?? "";
  if (count.textContent !== freshCount) count.textContent = freshCount;
});

const refresh = () => refresher.dispatchEvent(new Event("refresh"));

// The table is refreshed at once after a label is saved or a hand is lowered.
find("#students", HTMLTableElement).addEventListener("saved", refresh);
onHtmx(body, "afterRequest", refresh);

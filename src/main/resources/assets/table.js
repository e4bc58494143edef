/** Refreshes the class table in place, so that the focus, the scroll position and half-typed labels stay. */
import { isUnsaved } from "./labels.js";
import { find, onHtmx, parse } from "./page.js";

const refresher = find("#refresher", HTMLElement);
const body = find("#students tbody", HTMLTableSectionElement);
const count = find("#count", HTMLElement);
const state = find("#state", HTMLElement);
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

/** The page's own row for a student, brought up to date. @param {HTMLTableRowElement} fresh */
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

/** Moving a row would take its focus away, so the others move around that one. @param {HTMLTableRowElement[]} rows */
function arrange(rows) {
  for (const row of [...body.rows]) if (!rows.includes(row)) row.remove();
  if (rows.every((row, index) => body.rows[index] === row)) return;
  const fixed = rows.findIndex((row) => row.contains(document.activeElement));
  body.prepend(...rows.slice(0, Math.max(0, fixed)));
  body.append(...rows.slice(fixed + 1));
}

onHtmx(refresher, "beforeRequest", ({ requestConfig }, event) => {
  const asked = requestConfig.triggeringEvent?.type === "refresh";
  if (!asked && !live.checked) event.preventDefault();
});

onHtmx(refresher, "afterRequest", ({ xhr, successful }) => {
  const fresh = parse(xhr);
  const rows = fresh.querySelector("#students tbody");
  if (!successful || !(rows instanceof HTMLTableSectionElement)) return;
  arrange([...rows.rows].map(patchRow));
  const freshState = fresh.querySelector("#state");
  if (freshState && state.innerHTML !== freshState.innerHTML) state.replaceChildren(...freshState.childNodes);
  const freshCount = fresh.querySelector("#count")?.textContent ?? "";
  if (count.textContent !== freshCount) count.textContent = freshCount;
});

const refresh = () => refresher.dispatchEvent(new Event("refresh"));

// After a label is saved or a hand lowered.
find("#students", HTMLTableElement).addEventListener("saved", refresh);
onHtmx(body, "afterRequest", refresh);

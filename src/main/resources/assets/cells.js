/** Maps the pointer to a cell of the board, so that the board itself can stay plain text. */
import { isRepeat } from "./clicks.js";
import { question, send } from "./outbox.js";
import { find } from "./page.js";

const stage = find("#stage", HTMLElement);
const marker = find("#marker", HTMLElement);
const act = find("#act", HTMLButtonElement);

/** @typedef {{ column: number, row: number }} Cell */

/** A finger is too broad to hit a cell surely, so a tap only marks one, and a button plays it. */
let byTouch = matchMedia("(pointer: coarse)").matches;

/** @type {Cell | undefined} */
let marked;

/** Where the cells are now, in pixels; nothing if the board has none. */
function measure() {
  const board = find("#board", HTMLElement);
  if (!board.dataset.grid || board.dataset.input === "none") return undefined;
  const [top, left, cellWidth, columns = "", rows = "", ...verb] = board.dataset.grid.split(" ");
  const lines = (board.textContent ?? "").replace(/\n$/, "").split("\n");
  const text = document.createRange();
  text.selectNodeContents(board);
  const box = board.getBoundingClientRect();
  const character = text.getBoundingClientRect().width / Math.max(...lines.map((line) => line.length));
  const height = box.height / lines.length;
  const width = character * Number(cellWidth);
  // A cell's mark stands at its right end, and the eye takes the mark for its middle.
  const x = box.left + character * Number(left) + (width - character) / 2;
  return { x, y: box.top + height * Number(top), width, height, columns, rows, verb: verb.join(" ") };
}

/** @param {MouseEvent} event @returns {Cell | undefined} */
function cellAt({ clientX, clientY }) {
  const grid = measure();
  if (!grid) return undefined;
  const column = Math.floor((clientX - grid.x) / grid.width);
  const row = Math.floor((clientY - grid.y) / grid.height);
  return grid.columns[column] && grid.rows[row] ? { column, row } : undefined;
}

/** Shows the marked cell on the board and on the button. */
export function showMark() {
  const grid = measure();
  if (!grid) marked = undefined;
  marker.hidden = !marked;
  act.hidden = !grid || !byTouch;
  act.disabled = !marked;
  act.textContent = "Tap a cell";
  if (!grid || !marked) return;
  const origin = stage.getBoundingClientRect();
  act.value = `${grid.columns[marked.column]}${grid.rows[marked.row]}`;
  act.textContent = `${grid.verb} at ${act.value}`;
  marker.style.left = `${grid.x + marked.column * grid.width - origin.left - stage.clientLeft}px`;
  marker.style.top = `${grid.y + marked.row * grid.height - origin.top - stage.clientTop}px`;
  marker.style.width = `${grid.width}px`;
  marker.style.height = `${grid.height}px`;
}

/** @param {Cell | undefined} cell */
function mark(cell) {
  marked = cell;
  showMark();
}

function playMarked() {
  if (marked) send({ name: "command", value: act.value, question: question() });
}

stage.addEventListener("pointerdown", ({ pointerType }) => {
  byTouch = pointerType !== "mouse";
});
stage.addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse") mark(cellAt(event));
});
stage.addEventListener("pointerleave", ({ pointerType }) => {
  if (pointerType === "mouse" && !byTouch) mark(undefined);
});
stage.addEventListener("click", (event) => {
  mark(cellAt(event));
  if (!byTouch && !isRepeat(event)) playMarked();
});
act.addEventListener("click", () => {
  playMarked();
  mark(undefined);
});
addEventListener("resize", showMark);
showMark();

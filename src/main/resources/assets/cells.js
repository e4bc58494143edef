/**
 * Works out which cell of the board the player is pointing at. The cell is calculated from the pointer's position, so
 * the board can be plain text with no HTML element for each cell.
 */
import { isRepeat } from "./clicks.js";
import { question, send } from "./outbox.js";
import { find } from "./page.js";
import { isZoomed, setZoom } from "./zoom.js";

const stage = find("#stage", HTMLElement);
const marker = find("#marker", HTMLElement);
const aim = find("#aim", HTMLElement);
const act = find("#act", HTMLButtonElement);

/** @typedef {{ column: number, row: number }} Cell */

/**
 * True if the player is using a touch screen. A finger is imprecise, so a tap only selects ("marks") a cell. The player
 * then presses a separate button to play the marked cell.
 */
let byTouch = matchMedia("(pointer: coarse)").matches;

/** @type {Cell | undefined} */
let marked;

/** The column label and row label of the last clicked cell, joined into one string. Empty if there is none. */
let clicked = "";

/**
 * Returns the layout of the board's grid, or undefined if no cell can be played now. Positions and sizes are in pixels.
 * The result also has the column labels, the row labels, and a `verb` that says what playing a cell does.
 */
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
  // The board is text, and each square of its grid can be several characters wide, such as "  X". Players aim at the
  // visible character, which comes last. So shift the click targets to the right, to centre each target on that
  // character.
  const x = box.left + character * Number(left) + (width - character) / 2;
  return { x, y: box.top + height * Number(top), width, height, columns, rows, verb: verb.join(" ") };
}

/** @param {{ clientX: number, clientY: number }} point @returns {Cell | undefined} */
function cellAt({ clientX, clientY }) {
  const grid = measure();
  if (!grid) return undefined;
  const column = Math.floor((clientX - grid.x) / grid.width);
  const row = Math.floor((clientY - grid.y) / grid.height);
  return grid.columns[column] && grid.rows[row] ? { column, row } : undefined;
}

/** Highlights the selected cell on the board, and shows the cell's coordinates on the button that plays the cell. */
export function showMark() {
  const grid = measure();
  if (!grid) {
    marked = undefined;
    clicked = "";
  }
  marker.hidden = !marked;
  if (!grid && isZoomed()) setZoom(false);
  aim.hidden = !grid;
  aim.classList.toggle("by-pointer", !byTouch && !isZoomed());
  act.disabled = !marked;
  act.value = grid && marked ? `${grid.columns[marked.column]}${grid.rows[marked.row]}` : "";
  const words = grid && marked ? `${grid.verb} at ${act.value}` : "Tap a cell";
  // Set the label only when it changes, because a screen reader would announce the same text again.
  if (act.textContent !== words) act.textContent = words;
  if (!grid || !marked) return;
  const origin = stage.getBoundingClientRect();
  marker.style.left = `${grid.x + marked.column * grid.width - origin.left - stage.clientLeft + stage.scrollLeft}px`;
  marker.style.top = `${grid.y + marked.row * grid.height - origin.top - stage.clientTop + stage.scrollTop}px`;
  marker.style.width = `${grid.width}px`;
  marker.style.height = `${grid.height}px`;
}

/** @param {Cell | undefined} cell */
function mark(cell) {
  marked = cell;
  showMark();
}

/**
 * Scrolls the zoomed board so that the selected cell is in view and is not hidden behind the row and column labels. The
 * page itself does not scroll.
 */
function panToMark() {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = marker;
  if (!marked || !isZoomed()) return;
  stage.scrollLeft = Math.min(x - 2 * width, Math.max(stage.scrollLeft, x + 2 * width - stage.clientWidth));
  stage.scrollTop = Math.min(y - 2 * height, Math.max(stage.scrollTop, y + 2 * height - stage.clientHeight));
}

/**
 * Moves the selection by the given number of cells. If no cell is selected, selects the cell in the middle of the
 * visible part of the board.
 * @param {number} across
 * @param {number} down
 */
function nudge(across, down) {
  const grid = measure();
  if (!grid) return;
  if (marked) {
    const next = { column: marked.column + across, row: marked.row + down };
    if (grid.columns[next.column] && grid.rows[next.row]) mark(next);
  } else {
    const frame = stage.getBoundingClientRect();
    mark(cellAt({ clientX: frame.x + frame.width / 2, clientY: frame.y + frame.height / 2 }) ?? { column: 0, row: 0 });
  }
  panToMark();
}

function playMarked() {
  if (marked) send({ name: "command", value: act.value, question: question() });
}

stage.addEventListener("pointerdown", ({ pointerType }) => {
  byTouch = pointerType !== "mouse";
});
stage.addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse" && !isZoomed()) mark(cellAt(event));
});
stage.addEventListener("pointerleave", ({ pointerType }) => {
  if (pointerType === "mouse" && !byTouch && !isZoomed()) mark(undefined);
});
stage.addEventListener("click", (event) => {
  if (event.target !== stage) return;
  mark(cellAt(event));
  const isOnAnotherCell = clicked !== "" && clicked !== act.value;
  clicked = act.value;
  if (byTouch || isZoomed()) return;
  if (!isRepeat(event) || isOnAnotherCell) playMarked();
});
act.addEventListener("click", () => {
  playMarked();
  mark(undefined);
});
find("#zoom", HTMLButtonElement).addEventListener("click", () => {
  setZoom(!isZoomed());
  showMark();
  panToMark();
});
for (const button of aim.querySelectorAll("button")) {
  const [across = 0, down = 0] = button.dataset.nudge?.split(" ").map(Number) ?? [];
  if (across || down) button.addEventListener("click", () => nudge(across, down));
}
screen.orientation?.addEventListener("change", () => setZoom(false));
addEventListener("resize", showMark);
showMark();

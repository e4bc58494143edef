/** Makes a double click one action, even if the first click has put another control under the pointer. */

/** Not every browser counts clicks and taps, so a second one is also known by its time and place. */
const SAME_SERIES = { ms: 400, px: matchMedia("(pointer: coarse)").matches ? 24 : 4 };

/**
 * The latest click, with what the first click of its series was on, and where that control was.
 * @type {{ timeStamp: number, x: number, y: number, meaning: string, box?: DOMRect }}
 */
let last = { timeStamp: Number.NEGATIVE_INFINITY, x: 0, y: 0, meaning: "" };

/** @type {WeakSet<Event>} */
const repeats = new WeakSet();

/** Whether a click is the second or a later one of a quick series. @param {MouseEvent} event */
export const isRepeat = (event) => repeats.has(event);

/** @param {MouseEvent} event */
const followsClosely = ({ timeStamp, x, y }) =>
  timeStamp - last.timeStamp < SAME_SERIES.ms && Math.hypot(x - last.x, y - last.y) < SAME_SERIES.px;

/** A click beside the last one's control is meant for its neighbour, however near. @param {MouseEvent} event */
const hasLeftTheControl = ({ x, y }) =>
  last.box !== undefined && (x < last.box.left || x > last.box.right || y < last.box.top || y > last.box.bottom);

/** What a control does. That outlasts a swap, which the element itself does not. @param {Element | null} control */
function meaningOf(control) {
  return control
    ? ["id", "name", "value", "formaction"].map((name) => control.getAttribute(name)).join() +
        (control.id ? "" : control.getAttribute("href"))
    : "";
}

addEventListener(
  "click",
  (event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) return;
    if ((event.detail > 1 || followsClosely(event)) && !hasLeftTheControl(event)) repeats.add(event);
    const control = event.target instanceof Element ? event.target.closest("a, button") : null;
    const meaning = meaningOf(control);
    const first = isRepeat(event) ? last : { meaning, box: control?.getBoundingClientRect() };
    last = { ...first, timeStamp: event.timeStamp, x: event.x, y: event.y };
    if (meaning !== "" && meaning !== last.meaning) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

/**
 * Stops a double click from activating two different controls. The first click can change the page and put a different
 * button or link under the pointer. The second click is then cancelled.
 */

/**
 * Two clicks count as a double click if they are less than `ms` milliseconds and `px` pixels apart. This script detects
 * double clicks itself, because some browsers do not report a click count.
 */
const SAME_SERIES = { ms: 400, px: matchMedia("(pointer: coarse)").matches ? 24 : 4 };

/**
 * The time and position of the latest click. `identity` is a string that identifies the clicked button or link, and
 * `box` is its rectangle on screen.
 * @type {{ timeStamp: number, x: number, y: number, identity: string, box?: DOMRect }}
 */
let last = { timeStamp: Number.NEGATIVE_INFINITY, x: 0, y: 0, identity: "" };

/** @type {WeakSet<Event>} */
const repeats = new WeakSet();

/** Returns whether a click is the second or later click of a quick series. @param {MouseEvent} event */
export const isRepeat = (event) => repeats.has(event);

/** @param {MouseEvent} event */
const followsClosely = ({ timeStamp, x, y }) =>
  timeStamp - last.timeStamp < SAME_SERIES.ms && Math.hypot(x - last.x, y - last.y) < SAME_SERIES.px;

/**
 * Returns whether this click is outside the button or link that was clicked before. If so, the user is aiming at
 * something else, and the two clicks are not a double click.
 * @param {MouseEvent} event
 */
const hasLeftTheControl = ({ x, y }) =>
  last.box !== undefined && (x < last.box.left || x > last.box.right || y < last.box.top || y > last.box.bottom);

/**
 * Returns a string that identifies a control, and that stays the same when htmx replaces the element.
 * @param {Element | null} control
 */
function identityOf(control) {
  if (!control) return "";
  const attributes = ["id", "name", "value", "formaction"].map((name) => control.getAttribute(name)).join();
  return control.id ? attributes : attributes + control.getAttribute("href");
}

addEventListener(
  "click",
  (event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) return;
    const isQuick = event.detail > 1 || followsClosely(event);
    if (isQuick && !hasLeftTheControl(event)) repeats.add(event);
    const control = event.target instanceof Element ? event.target.closest("a, button") : null;
    const identity = identityOf(control);
    // In a double click, keep remembering the control that got the first click. That click may have changed the page
    // and put another control under the pointer.
    const first = isRepeat(event) ? last : { identity, box: control?.getBoundingClientRect() };
    last = { ...first, timeStamp: event.timeStamp, x: event.x, y: event.y };
    if (identity !== "" && identity !== last.identity) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

/** Small things that every page's script needs. */

/**
 * An element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}.`);
}

/**
 * @typedef {object} HtmxDetail
 * @property {XMLHttpRequest} xhr
 * @property {Element} elt
 * @property {Element} target
 * @property {Element} fragment
 * @property {FormData} formData
 * @property {{ triggeringEvent?: Event }} requestConfig
 * @property {boolean} shouldSwap
 * @property {boolean} isError
 * @property {boolean} [successful]
 */

/**
 * @param {EventTarget} source
 * @param {string} name an htmx event's, without its prefix
 * @param {(detail: HtmxDetail, event: Event) => void} listener
 */
export function onHtmx(source, name, listener) {
  source.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail, event));
}

/** @param {XMLHttpRequest} xhr */
export const parse = (xhr) => new DOMParser().parseFromString(xhr.responseText, "text/html");

/** Ctrl, Alt and Meta combinations are the browser's. @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** Shows a notice, or none. Saying the same again would have it read out again. @param {string} text */
export function notify(text) {
  const notice = find("#notice", HTMLElement);
  if (notice.textContent !== text) notice.textContent = text;
}

/** The server's own reason for a refusal, if it was our server that answered. @param {XMLHttpRequest} xhr */
export const reasonOf = (xhr) => parse(xhr).querySelector("#notice");

/** Shows why a request was refused, with ways to go on. @param {XMLHttpRequest} xhr */
export function showRefusal(xhr) {
  const reason = reasonOf(xhr)?.childNodes ?? [`The server refused that (${xhr.status}).`];
  const reload = Object.assign(document.createElement("a"), { href: "", textContent: "Reload this page" });
  const next = document.createElement("div");
  next.append(...reason, " · ", reload);
  const notice = find("#notice", HTMLElement);
  if (notice.textContent !== next.textContent) notice.replaceChildren(...next.childNodes);
}

/** Helper functions that the scripts of every page share. */

/**
 * Returns the element that matches the selector, and throws if the page has no such element of the given type.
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
 * Returns the event's target or its nearest ancestor that matches the selector, if any. Ancestors are searched because
 * a click may land on an element inside a button or link. For example, browser translation wraps text in new elements.
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function clicked(target, selector) {
  const control = target instanceof Element ? target.closest(selector) : null;
  return control instanceof HTMLElement ? control : undefined;
}

/**
 * @typedef {object} HtmxDetail
 * @property {XMLHttpRequest} xhr
 * @property {Element} elt
 * @property {Element} target
 * @property {Element} fragment
 * @property {FormData} formData
 * @property {Record<string, string>} headers
 * @property {{ elt: Element, verb: string, path: string, triggeringEvent?: Event }} requestConfig
 * @property {boolean} shouldSwap
 * @property {boolean} isError
 * @property {boolean} [successful]
 */

/**
 * @param {EventTarget} source
 * @param {string} name the name of an htmx event, without the "htmx:" prefix
 * @param {(detail: HtmxDetail, event: Event) => void} listener
 */
export function onHtmx(source, name, listener) {
  source.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail, event));
}

/** @typedef {{ status: number, responseText: string }} Answer */

/** @param {Answer} answer */
export const parse = ({ responseText }) => new DOMParser().parseFromString(responseText, "text/html");

/**
 * Posts form fields with the header that marks an htmx request. The request continues even if the page is closed. The
 * returned status is 0 if no response arrives.
 * @param {string} address
 * @param {URLSearchParams} body
 * @returns {Promise<Answer>}
 */
export async function postForm(address, body) {
  const headers = { "HX-Request": "true" };
  try {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), 6000);
    const answer = await fetch(address, { method: "POST", body, headers, keepalive: true, signal: timeout.signal });
    return { status: answer.status, responseText: await answer.text() };
  } catch {
    return { status: 0, responseText: "" };
  }
}

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) =>
  new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));

// Remove the notice parameter that a redirect added to the URL, so that a reload does not show the notice again.
if (/[?&]notice=/.test(location.search)) history.replaceState(null, "", location.href.replace(/[?&]notice=\w+$/, ""));

/** The id of the person that the page was rendered for, or undefined if the page shows no personal data. */
export const viewer = document.querySelector("#viewer")?.getAttribute("value") ?? undefined;

/**
 * Returns whether Ctrl, Alt or Meta is held. Such combinations are left to the browser.
 * @param {KeyboardEvent | MouseEvent} event
 */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/**
 * Shows the text as the page's notice. Unchanged text is not set again, because a screen reader would repeat it.
 * @param {string} text
 */
export function notify(text) {
  const notice = find("#notice", HTMLElement);
  if (notice.textContent !== text) notice.textContent = text;
}

/**
 * Returns the element that holds the error message in an error response. Returns null if the element is missing, as in
 * an error page that came from a proxy and not from this site.
 * @param {Answer} xhr
 */
export const reasonOf = (xhr) => parse(xhr).querySelector("#notice");

/** Returns whether a request was refused in a way that retrying cannot fix. @param {{ status: number }} answer */
export const isFinalRefusal = ({ status }) => status >= 400 && status < 500 && status !== 429 && status !== 408;

/** Loads the page again with a GET. Unlike `location.reload()`, this never resubmits a form. */
export const reopen = () => location.replace(location.pathname + location.search);

/** Shows why a request was refused, with a link to reload the page. @param {Answer} xhr */
export function showRefusal(xhr) {
  const reason = reasonOf(xhr)?.childNodes ?? [`The server refused that (${xhr.status}).`];
  const reload = Object.assign(document.createElement("a"), { href: "", textContent: "Reload this page" });
  const next = document.createElement("div");
  next.append(...reason, " · ", reload);
  const notice = find("#notice", HTMLElement);
  if (notice.textContent !== next.textContent) notice.replaceChildren(...next.childNodes);
}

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
 * Returns the control that a click was on. The click's own target may be inside it, as on a page that the browser has translated.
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
 * @param {string} name an htmx event's, without its prefix
 * @param {(detail: HtmxDetail, event: Event) => void} listener
 */
export function onHtmx(source, name, listener) {
  source.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail, event));
}

/** @typedef {{ status: number, responseText: string }} Answer */

/** @param {Answer} answer */
export const parse = ({ responseText }) => new DOMParser().parseFromString(responseText, "text/html");

/**
 * Posts a form as htmx would, even as the page closes. No answer comes back as status 0.
 * @param {string} address
 * @param {URLSearchParams} body
 * @returns {Promise<Answer>}
 */
export async function postForm(address, body) {
  const headers = { "HX-Request": "true" };
  try {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 6000);
    const answer = await fetch(address, { method: "POST", body, headers, keepalive: true, signal: patience.signal });
    return { status: answer.status, responseText: await answer.text() };
  } catch {
    return { status: 0, responseText: "" };
  }
}

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) =>
  new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));

// A notice that came by a redirect should not come again with a reload.
if (/[?&]notice=/.test(location.search)) history.replaceState(null, "", location.href.replace(/[?&]notice=\w+$/, ""));

/** Who the page was made for, if it shows one person's things. */
export const viewer = document.querySelector("#viewer")?.getAttribute("value") ?? undefined;

/** Ctrl, Alt and Meta combinations are the browser's. @param {KeyboardEvent | MouseEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** Shows a notice, or none. Saying the same again would have it read out again. @param {string} text */
export function notify(text) {
  const notice = find("#notice", HTMLElement);
  if (notice.textContent !== text) notice.textContent = text;
}

/** The server's own reason for a refusal, if it was our server that answered. @param {Answer} xhr */
export const reasonOf = (xhr) => parse(xhr).querySelector("#notice");

/** Whether sending the same again would be refused again. @param {{ status: number }} answer */
export const isFinalRefusal = ({ status }) => status >= 400 && status < 500 && status !== 429 && status !== 408;

/** Loads the page anew. Unlike a reload, this never posts a form again. */
export const reopen = () => location.replace(location.pathname + location.search);

/** Shows why a request was refused, with ways to go on. @param {Answer} xhr */
export function showRefusal(xhr) {
  const reason = reasonOf(xhr)?.childNodes ?? [`The server refused that (${xhr.status}).`];
  const reload = Object.assign(document.createElement("a"), { href: "", textContent: "Reload this page" });
  const next = document.createElement("div");
  next.append(...reason, " · ", reload);
  const notice = find("#notice", HTMLElement);
  if (notice.textContent !== next.textContent) notice.replaceChildren(...next.childNodes);
}

/** What every page does. */
import { find, notify, onHtmx, showRefusal } from "./page.js";

// Back and Forward may show a page from the browser's memory, as it was and not as it is.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

/** Whether a cookie like ours sticks, which inside another site's frame it does not. */
function keepsCookies() {
  try {
    // biome-ignore-start lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
    document.cookie = "arcade_probe=1; SameSite=Lax";
    const kept = document.cookie.includes("arcade_probe=1");
    document.cookie = "arcade_probe=; SameSite=Lax; Max-Age=0";
    // biome-ignore-end lint/suspicious/noDocumentCookie: see above
    return kept;
  } catch {
    return false;
  }
}

if (window.top !== window && !keepsCookies()) find("#framed", HTMLElement).hidden = false;

/** @type {Element | undefined} */
let failed;

// A request from an element marked data-reports never fails in silence.
onHtmx(document, "afterRequest", ({ elt, xhr, successful }) => {
  if (!elt.matches("[data-reports]")) return;
  if (successful) {
    if (failed === elt) notify("");
    return;
  }
  failed = elt;
  if (xhr.status === 0) notify("The server did not answer. Check your connection, and try again.");
  else showRefusal(xhr);
});

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.copies) return;
  const field = find(`#${target.dataset.copies}`, HTMLInputElement);
  field.select();
  // The clipboard API is missing over plain HTTP, where the old command still works.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ));
  target.textContent = copied ? "Copied" : "Press Ctrl+C";
});

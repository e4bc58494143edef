/** Sets up the behaviour that all pages share. */
import "./clicks.js";
import "./requests.js";
import { clicked, find, viewer } from "./page.js";
import { noteDeletion } from "./unsent.js";
import { catchUp, followViewer } from "./viewer.js";

// Reload a page that Back or Forward restored from the browser's cache, because the page may be out of date.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

/**
 * Returns whether the browser keeps this site's cookies. Browsers drop them when this page is in an iframe on another
 * site.
 */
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

if (document.querySelector("#runs-deleted")) noteDeletion();

if (!keepsCookies()) {
  find("#framed", HTMLElement).hidden = window.top === window;
} else if (viewer) {
  followViewer();
  catchUp();
}

document.addEventListener("click", async ({ target }) => {
  const button = clicked(target, "[data-copies]");
  if (!button) return;
  const field = find(`#${button.dataset.copies}`, HTMLElement);
  if (field instanceof HTMLInputElement) field.select();
  else getSelection()?.selectAllChildren(field);
  // execCommand is tried first, because the Clipboard API is not available over plain HTTP.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard
      ?.writeText(field instanceof HTMLInputElement ? field.value : (field.textContent ?? ""))
      .then(
        () => true,
        () => false,
      ));
  button.textContent = copied ? "Copied" : "Press Ctrl+C";
});

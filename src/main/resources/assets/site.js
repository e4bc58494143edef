/** What every page does. */
import "./clicks.js";
import "./requests.js";
import { clicked, find, viewer } from "./page.js";
import { noteDeletion } from "./unsent.js";
import { catchUp, followViewer } from "./viewer.js";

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
  // The clipboard API is missing over plain HTTP, where the old command still works.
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

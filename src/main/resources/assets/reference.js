/** Unfolds the reference part of an assignment where the browser would not do so itself. */

import { clicked } from "./page.js";

// The style sheet unfolds it in print, but only in recent browsers.
addEventListener("beforeprint", () => {
  for (const section of document.querySelectorAll("#reference details")) section.setAttribute("open", "");
});

document.addEventListener("click", ({ target }) => {
  const link = clicked(target, "a");
  if (!(link instanceof HTMLAnchorElement) || !link.hash) return;
  document.getElementById(link.hash.slice(1))?.closest("details")?.setAttribute("open", "");
});

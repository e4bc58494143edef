/** Opens the collapsed reference sections of an assignment page for printing, and when a link points into one. */

import { clicked } from "./page.js";

// The style sheet also opens the sections for printing, but that works only in recent browsers.
addEventListener("beforeprint", () => {
  for (const section of document.querySelectorAll("#reference details")) section.setAttribute("open", "");
});

document.addEventListener("click", ({ target }) => {
  const link = clicked(target, "a");
  if (!(link instanceof HTMLAnchorElement) || !link.hash) return;
  document.getElementById(link.hash.slice(1))?.closest("details")?.setAttribute("open", "");
});

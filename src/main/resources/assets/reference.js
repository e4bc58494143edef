/**
 * Expands the collapsed reference sections of an assignment page. All sections are expanded before printing. A single
 * section is expanded when the user clicks a link to something inside that section.
 */

import { clicked } from "./page.js";

// Expand all sections before printing. The style sheet does this too, but its rule works only in recent browsers.
addEventListener("beforeprint", () => {
  for (const section of document.querySelectorAll("#reference details")) section.setAttribute("open", "");
});

document.addEventListener("click", ({ target }) => {
  const link = clicked(target, "a");
  if (!(link instanceof HTMLAnchorElement) || !link.hash) return;
  document.getElementById(link.hash.slice(1))?.closest("details")?.setAttribute("open", "");
});

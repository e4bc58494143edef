/** Unfolds the reference part of an assignment where the browser would not do so itself. */

// The style sheet unfolds it in print, but only in recent browsers.
addEventListener("beforeprint", () => {
  for (const section of document.querySelectorAll("#reference details")) section.setAttribute("open", "");
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLAnchorElement) || !target.hash) return;
  document.getElementById(target.hash.slice(1))?.closest("details")?.setAttribute("open", "");
});

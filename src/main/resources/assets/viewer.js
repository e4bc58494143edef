/** Supports pages that show one person's data: reloads when the user changes, and sends that user's unsent moves. */

import { recall, remember } from "./memory.js";
import { notify, reopen, viewer } from "./page.js";
import { deliverAbandoned } from "./unsent.js";

/** Stores who is using the browser, and reloads this page if a page in another tab stores a different user. */
export function followViewer() {
  remember("viewer", viewer);
  const check = () => (recall("viewer") ?? viewer) === viewer || reopen();
  addEventListener("storage", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** Sends moves that closed pages left behind. Then reloads this page to show the results, unless the page is in use. */
export async function catchUp() {
  let inUse = false;
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => {
      inUse = true;
    });
  }
  const played = await Promise.all(deliverAbandoned());
  if (played.includes(false))
    notify("Some moves that you made earlier may not have been played: their game has moved on, or is gone.");
  else if (played.length > 0 && !inUse) reopen();
}

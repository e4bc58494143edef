/**
 * Keeps a page of personal data up to date. This module reloads the page when a different user starts using the
 * browser. It also sends any moves that the current user made earlier but that never reached the server.
 */

import { recall, remember } from "./memory.js";
import { notify, reopen, viewer } from "./page.js";
import { deliverAbandoned } from "./unsent.js";

/**
 * Records the current user's id in localStorage. If another tab later records a different user, this page is reloaded
 * so that it stops showing the previous user's data.
 */
export function followViewer() {
  remember("viewer", viewer);
  const check = () => (recall("viewer") ?? viewer) === viewer || reopen();
  addEventListener("storage", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/**
 * Sends any moves that were still unsent when the user closed an earlier page. Shows a notice if the server refuses a
 * move. Otherwise reloads this page to show the moves' effect, unless the user has already typed or clicked on it.
 */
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

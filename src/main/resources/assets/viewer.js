/** For a page that shows one person's things. It goes when they do, and it sends the moves that they left unsent. */

import { recall, remember } from "./memory.js";
import { notify, reopen, viewer } from "./page.js";
import { deliverAbandoned } from "./unsent.js";

/** The page that loaded last knows who is at the browser, and tells the other tabs. */
export function followViewer() {
  remember("viewer", viewer);
  const check = () => (recall("viewer") ?? viewer) === viewer || reopen();
  addEventListener("storage", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** What the page says of the runs is then out of date, so it loads anew unless it is in use. */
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

/** Enlarges the board inside a scrollable box. The row and column labels stay visible while the board scrolls. */
import { find } from "./page.js";

const stage = find("#stage", HTMLElement);
const zoom = find("#zoom", HTMLButtonElement);

export const isZoomed = () => stage.classList.contains("zoomed");

/** @param {string} className @param {string} text */
const ruler = (className, text) =>
  Object.assign(document.createElement("pre"), { className, textContent: text, ariaHidden: "true" });

/** @param {boolean} on */
export function setZoom(on) {
  for (const old of stage.querySelectorAll(".ruler")) old.remove();
  stage.classList.remove("zoomed");
  // Clear any fixed height, so that the box around the board returns to its normal height. When zooming in, the code
  // below locks the box at that height, so that the larger board does not push the rest of the page down.
  stage.style.height = "";
  if (on) {
    stage.style.height = `${stage.getBoundingClientRect().height}px`;
    const lines = (find("#board", HTMLElement).textContent ?? "").trimEnd().split("\n");
    stage.append(ruler("ruler across", lines[0] ?? ""), ruler("ruler down", lines.map((line) => line[0]).join("\n")));
    stage.classList.add("zoomed");
    stage.tabIndex = 0;
  } else {
    stage.removeAttribute("tabindex");
  }
  zoom.setAttribute("aria-pressed", String(on));
}

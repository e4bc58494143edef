/** Steps through a replay without loading the page anew. The slider says which step is wanted. */
import { find, isShortcut, onHtmx } from "./page.js";

const form = find("#scrub", HTMLFormElement);
const slider = find("#slider", HTMLInputElement);
const last = Number(slider.max);

/** Where each link leads from a step. @type {Record<string, (step: number) => number>} */
const links = {
  first: () => 0,
  back: (step) => Math.max(0, step - 1),
  forward: (step) => Math.min(last, step + 1),
  last: () => last,
};

/** @type {Record<string, string>} */
const arrows = { ArrowLeft: "#back", ArrowRight: "#forward" };

/** @param {number} step */
function addressOf(step) {
  const address = new URL(location.href);
  address.searchParams.set("step", String(step));
  return address.href;
}

for (const [id, target] of Object.entries(links)) {
  const link = find(`#${id}`, HTMLAnchorElement);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    slider.valueAsNumber = target(slider.valueAsNumber);
    form.requestSubmit();
  });
  onHtmx(form, "afterRequest", () => {
    link.href = addressOf(target(slider.valueAsNumber));
  });
}

document.addEventListener("keydown", (event) => {
  const link = arrows[event.key];
  if (!link || isShortcut(event) || event.target === slider) return;
  event.preventDefault();
  find(link, HTMLAnchorElement).click();
});

/** @type {number | undefined} */
let addressTimer;

// Safari refuses to change the address as often as a held key asks.
onHtmx(form, "afterRequest", () => {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", addressOf(slider.valueAsNumber)), 100);
});

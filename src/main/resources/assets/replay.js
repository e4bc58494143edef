/** Steps through a replay without loading the page anew. Its run may grow or shrink meanwhile. */

import { clicked, find, isShortcut, notify, onHtmx } from "./page.js";

/** The server answers a step past the end with the last one. */
const PAST_THE_END = 1_000_000;

const form = find("#scrub", HTMLFormElement);
const slider = find("#slider", HTMLInputElement);

const secrets = find("#with-secrets", HTMLInputElement);
const main = find("main", HTMLElement);

const shown = () => Number(find("#step", HTMLElement).dataset.step);
const steps = () => Number(find("#step", HTMLElement).dataset.steps);

/** The step to show, which quick presses put ahead of the one that was last asked for. */
let wanted = shown();
let asked = wanted;

/** Where each link leads from a step. @type {Record<string, (step: number) => number>} */
const links = {
  first: () => 0,
  back: (step) => Math.max(0, step - 1),
  forward: (step) => step + 1,
  last: () => PAST_THE_END,
};

/** @type {Record<string, string>} */
const arrows = { ArrowLeft: "#back", ArrowRight: "#forward" };

/** @param {number} step */
function addressOf(step) {
  const address = new URL(location.href);
  address.searchParams.set("step", String(step));
  if (secrets.value === "on") address.searchParams.set("secrets", "on");
  else address.searchParams.delete("secrets");
  address.hash = "";
  return address.href;
}

for (const [id, target] of Object.entries(links)) {
  find(`#${id}`, HTMLAnchorElement).addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    wanted = target(Math.min(wanted, steps()));
    htmx.trigger(form, "submit");
  });
}

main.addEventListener("click", (event) => {
  const link = clicked(event.target, "#secrets");
  if (!(link instanceof HTMLAnchorElement) || isShortcut(event)) return;
  event.preventDefault();
  secrets.value = new URL(link.href).searchParams.get("secrets") ?? "off";
  htmx.trigger(form, "submit");
});

// A shorter step must not pull the page out from under the reader.
onHtmx(form, "beforeRequest", () => {
  main.style.minHeight = `${main.offsetHeight}px`;
});

slider.addEventListener("input", () => {
  wanted = slider.valueAsNumber;
});

onHtmx(form, "configRequest", ({ formData }) => {
  asked = wanted;
  formData.set("step", String(asked));
});

document.addEventListener("keydown", (event) => {
  const link = arrows[event.key];
  if (!link || isShortcut(event) || event.target === slider) return;
  event.preventDefault();
  find(link, HTMLAnchorElement).click();
});

/** @type {number | undefined} */
let addressTimer;

onHtmx(form, "afterRequest", ({ successful }) => {
  if (successful) notify("");
  if (!successful || wanted === asked) wanted = shown();
  slider.max = String(steps());
  slider.valueAsNumber = wanted;
  for (const [id, target] of Object.entries(links)) {
    find(`#${id}`, HTMLAnchorElement).href = addressOf(Math.min(target(shown()), steps()));
  }
  // Safari refuses to change the address as often as a held key asks.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", addressOf(shown())), 100);
});

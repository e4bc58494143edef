/**
 * Steps through a replay without reloading the page. The player may still be playing the game, so the number of steps
 * can grow while the replay is open.
 */

import { clicked, find, isShortcut, notify, onHtmx } from "./page.js";

/** A step number beyond the end of any replay. The server responds to such a number with the last step. */
const PAST_THE_END = 1_000_000;

const form = find("#scrub", HTMLFormElement);
const slider = find("#slider", HTMLInputElement);

const secrets = find("#with-secrets", HTMLInputElement);
const main = find("main", HTMLElement);

const shown = () => Number(find("#step", HTMLElement).dataset.step);
const steps = () => Number(find("#step", HTMLElement).dataset.steps);

/** The step that the user wants to see. It differs from the step on screen until the server has responded. */
let wanted = shown();
let asked = wanted;

/**
 * Maps the id of each navigation link to a function that turns the current step into the link's target step.
 * @type {Record<string, (step: number) => number>}
 */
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

// Keep the page at least as tall as it is now. If the next step had less text, the page would shrink and the scroll
// position would jump.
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
  // Update the URL only when the user stops stepping for a moment. Safari limits how often a page may change its URL,
  // and a held arrow key would exceed that limit.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", addressOf(shown())), 100);
});

/**
 * Stores values in localStorage. Each key starts with the site's root path, so that two installations on one host do
 * not share values. If the browser blocks localStorage, nothing is stored.
 */

import { find } from "./page.js";

const prefix = `${find(".brand", HTMLAnchorElement).pathname} `;

/** @template T @param {() => T} use @returns {T | undefined} */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key @returns {unknown} */
export const recall = (key) => ifAllowed(() => JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? undefined);

/** Stores a value, and returns whether storing succeeded. @param {string} key @param {unknown} value */
export const remember = (key, value) =>
  ifAllowed(() => {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  }) ?? false;

/** @param {string} key */
export const forget = (key) => ifAllowed(() => localStorage.removeItem(prefix + key));

/** @param {string} start */
export const keysStarting = (start) =>
  (ifAllowed(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix + start))
    .map((key) => key.slice(prefix.length));

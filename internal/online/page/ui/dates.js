// Dates, where the player is.

/** @returns {string} such as 2026-12-25 */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {{today: string, zone: number}} what the tutor is told, with the minutes east of UTC */
export function calendar() {
  return { today: today(), zone: -new Date().getTimezoneOffset() };
}

const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {number} milliseconds since 1970, or 0 for none
 * @returns {string}
 */
export function dateOf(milliseconds) {
  return milliseconds ? format.format(milliseconds) : "";
}

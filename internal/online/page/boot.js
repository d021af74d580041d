// What the page is told as it starts: page.Boot.

/**
 * @typedef {{board?: string, line?: number, misere?: boolean, variant?: string}} Parts
 * @typedef {{title: string, name: string, detail?: string, about: string, parts: Parts,
 *   picture: import("./scene.js").Thumbnail}} Preset
 * @typedef {"sending" | "lost" | "gone" | "why_gone" | "hinting" | "reviewing" | "not_begun" | "watching" | "changed" |
 *   "no_scores" | "imported" | "called"} Sentence
 * @typedef {object} Boot
 * @property {{presets: Preset[], levels: string[], most_study: number, sentences: Record<Sentence, string>}} menu
 * @property {string} assets
 * @property {string} [root]
 * @property {boolean} [invites]
 * @property {number} [loopback_port]
 * @property {{engine_size: number, relay: string, address?: string}} [site]
 */

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

export const { presets, levels, sentences } = boot.menu;

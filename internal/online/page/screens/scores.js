// The standings, which the lobby works out from the library's games.

import { sentences } from "../boot.js";
import { finished, listed } from "../keep/library.js";
import { ask } from "../net/lobby.js";
import { add, element } from "../ui/dom.js";
import { mount } from "../ui/router.js";

/** @returns {Promise<{outcome: string, games: number}[]>} how many games ended in each way, the latest first */
async function tallies() {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { cover } of await listed(finished, finished)) {
    if (cover.outcome) counts.set(cover.outcome, (counts.get(cover.outcome) ?? 0) + 1);
  }
  return [...counts].map(([outcome, games]) => ({ outcome, games }));
}

/** @param {string[][]} rows of which the first is the headings */
function addTable([headings = [], ...rows]) {
  const table = add(element("rankings"), "table");
  const head = add(table, "tr");
  for (const heading of headings) add(head, "th", { scope: "col" }, heading);
  for (const row of rows) {
    const line = add(table, "tr");
    for (const cell of row) add(line, "td", {}, cell);
  }
}

/** @param {import("../ui/router.js").Visit} visit */
export async function openScores({ signal }) {
  mount("scores");
  /** @type {{title: string, tables: string[][][]}[]} */
  const rankings = await ask("scores", { tallies: await tallies() }, signal);
  if (rankings.length === 0) add(element("rankings"), "p", { class: "detail" }, sentences.no_scores);
  for (const { title, tables } of rankings) {
    add(element("rankings"), "h2", {}, title);
    tables.forEach(addTable);
  }
}

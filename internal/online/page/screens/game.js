// Opens a game's screen: for a game at this device, for a room, or for an invitation.

import { boot } from "../boot.js";
import { entriesOf } from "../keep/library.js";
import { recall, remember } from "../keep/memory.js";
import { joinWith } from "../keep/rooms.js";
import { codeOf } from "../net/refusal.js";
import { field, write } from "../ui/dom.js";
import { onClick, onSubmit, sentenceOf } from "../ui/problems.js";
import { addressOf, mount } from "../ui/router.js";
import { copy } from "../ui/send.js";
import { LocalGame } from "./local.js";
import { RelayedGame } from "./relayed.js";
import { Room } from "./room.js";
import { Table } from "./table.js";

/** @param {import("../ui/router.js").Visit} visit */
export async function openGame(visit) {
  mount("game");
  const [entry] = await entriesOf([visit.id]);
  visit.signal.throwIfAborted();
  if (!entry) {
    mount("missing");
    write("advice", "A game is kept in the browser that played it, until it is deleted there.");
    return;
  }
  const table = new Table(visit);
  const game = new LocalGame(entry, table, visit.signal);
  table.referee = game;
  await game.open();
}

/** @param {import("../ui/router.js").Visit} visit */
export function openRoom(visit) {
  mount("game");
  if (visit.key) {
    joinWith(visit.id, visit.key);
    history.replaceState(history.state, "", addressOf("room", visit.id)); // so that it is not passed on to a watcher
  }
  const table = new Table(visit);
  const room = new Room(visit.id, table, visit.signal);
  table.referee = room;
  bindCards(table, (name) => room.join(name));
}

/** @param {import("../ui/router.js").Visit} visit */
export async function openInvitation(visit) {
  if (!boot.site) return mount("missing"); // a server must not be shown a seat's key
  mount("game");
  const table = new Table(visit);
  const game = new RelayedGame(table);
  table.referee = game;
  bindCards(table, (name) => game.join(name));
  try {
    await game.open(visit.id, visit.signal);
  } catch (error) {
    if (!codeOf(error)) throw error;
    table.leave();
    mount("missing");
    write("advice", sentenceOf(error));
  }
}

/**
 * Sets up the cards that invite a friend, and that let one join.
 * @param {Table} table
 * @param {(name: string) => Promise<void>} join
 */
function bindCards(table, join) {
  field("name").value = recall("name");
  onSubmit("join", () => {
    remember("name", field("name").value);
    return join(field("name").value);
  });
  onClick({
    async copy() {
      const copied = await copy(field("link").value);
      field("link").select();
      if (copied) write("copy", "Copied");
      else table.say("The link is selected: copy it by hand.");
    },
  });
}

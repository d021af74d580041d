// Opens a game's screen: for a game at this device, or for a room.

import { entriesOf } from "../keep/library.js";
import { recall, remember } from "../keep/memory.js";
import { joinWith } from "../keep/rooms.js";
import { field, write } from "../ui/dom.js";
import { onClick, onSubmit } from "../ui/problems.js";
import { addressOf, mount } from "../ui/router.js";
import { copy } from "../ui/send.js";
import { LocalGame } from "./local.js";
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
  field("name").value = recall("name");
  onSubmit("join", () => {
    remember("name", field("name").value);
    return room.join(field("name").value);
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

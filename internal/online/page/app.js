// The page's entry: which module opens each screen.

import "./ui/taps.js";
import { boot } from "./boot.js";
import { installSite } from "./keep/offline.js";
import { catchUpAll } from "./keep/rooms.js";
import { startEngine } from "./net/engine.js";
import { openArrange } from "./screens/arrange.js";
import { openGame, openInvitation, openRoom } from "./screens/game.js";
import { openGames } from "./screens/games.js";
import { openHome } from "./screens/home.js";
import { openLearn } from "./screens/learn.js";
import { openProgress } from "./screens/progress.js";
import { openPuzzles } from "./screens/puzzles.js";
import { openScores } from "./screens/scores.js";
import { openSetup } from "./screens/setup.js";
import { openStudies, openStudy } from "./screens/studies.js";
import { startRouter } from "./ui/router.js";

function start() {
  startRouter({
    home: openHome,
    new: openSetup,
    game: openGame,
    room: openRoom,
    join: openInvitation,
    games: openGames,
    scores: openScores,
    progress: openProgress,
    study: (visit) => (visit.id ? openStudy(visit) : openStudies(visit)),
    shared: openStudy,
    arrange: openArrange,
    learn: openLearn,
    puzzle: (visit) => (visit.id ? openLearn(visit) : openPuzzles(visit)),
    daily: (visit) => (visit.id ? openLearn(visit) : openPuzzles(visit)),
  });
  if (boot.site) {
    installSite();
    startEngine();
  } else {
    void catchUpAll();
  }
}

// A browser keeps its games and seats by the server's name, so a server on this machine must have just one.
if (boot.loopback_port && location.host === `localhost:${boot.loopback_port}`) {
  location.replace(location.href.replace("localhost", "127.0.0.1"));
} else {
  start();
}

// The page's entry: which module opens each screen.

import "./ui/taps.js";
import { catchUpAll } from "./keep/rooms.js";
import { openGame, openRoom } from "./screens/game.js";
import { openGames } from "./screens/games.js";
import { openHome } from "./screens/home.js";
import { openLearn } from "./screens/learn.js";
import { openPuzzles } from "./screens/puzzles.js";
import { openScores } from "./screens/scores.js";
import { openSetup } from "./screens/setup.js";
import { startRouter } from "./ui/router.js";

startRouter({
  home: openHome,
  new: openSetup,
  game: openGame,
  room: openRoom,
  games: openGames,
  scores: openScores,
  learn: openLearn,
  puzzle: (visit) => (visit.id ? openLearn(visit) : openPuzzles(visit)),
  daily: (visit) => (visit.id ? openLearn(visit) : openPuzzles(visit)),
});
void catchUpAll();

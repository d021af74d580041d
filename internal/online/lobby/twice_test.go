package lobby

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/archive"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// A line carries a client's questions to a lobby. With faults it sends each at least twice, loses replies, and has the
// lobby restart in between.
type line struct {
	*visit
	faults *rand.Rand // nil for none
	player *rand.Rand // for what the client chooses
}

func (l line) send(q Question, answer any) wire.Code {
	for sent := 0; l.faults != nil && (sent == 0 || l.faults.IntN(3) == 0); sent++ {
		_, _ = l.Answer(l.t.Context(), q)
		if l.faults.IntN(3) == 0 {
			l.restart()
		}
	}
	data, err := l.Answer(l.t.Context(), q)
	if err != nil {
		return wire.RefusalOf(err).Code
	}
	if err := json.Unmarshal(data, answer); err != nil {
		l.t.Fatal(err)
	}
	return ""
}

// pick returns one of the cells that can be played, from 1, or 0 if there is none.
func (l line) pick(board scene.Board) (tile game.Cell, name string) {
	for _, i := range l.player.Perm(len(board.Cells)) {
		if board.Cells[i].Playable {
			return game.Cell(i + 1), board.Cells[i].Name
		}
	}
	return 0, ""
}

// playTheComputer returns the library after a sitting with undoing, trying again and rematches.
func playTheComputer(l line) string {
	library := map[string]entry{}
	var state stateJSON
	first := object{"key": "first-game", "level": "easy", "mark": "random"}
	l.send(question("page/begin", wire.Ticket{}, first), &state)
	for step := range 40 {
		library[state.Page.Entry.ID] = state.Page.Entry
		name := "page/play"
		request := object{"game": state.Page.Entry, "key": fmt.Sprint("game-", 100+step), "now": step}
		switch luck := l.player.IntN(10); {
		case state.Page.Thinking:
			name = "page/reply"
		case luck == 0 && state.Page.Offers(scene.Undo):
			request["verb"] = "undo"
		case luck == 1 && state.Page.Offers(scene.Retry):
			request["verb"] = "retry"
		case state.Page.Offers(scene.Rematch):
			request["verb"] = "rematch"
		default:
			request["verb"] = "move"
			_, request["cell"] = l.pick(state.Page.Board)
		}
		state = stateJSON{}
		if code := l.send(question(name, wire.Ticket{}, request), &state); code != "" {
			l.t.Fatalf("%v: %s", request, code)
		}
	}
	return fmt.Sprint(library)
}

// playByLink returns the records of a room after some games, less their dates.
func playByLink(l line) string {
	var tickets [2]wire.Ticket
	l.send(question("create", wire.Ticket{}, object{"name": "Ann"}), &tickets[0])
	join := question("join", wire.Ticket{ID: tickets[0].ID}, object{"name": "Bob"})
	join.Key = "a secret of Bob's own"
	l.send(join, &tickets[1])
	for range 80 {
		ticket := tickets[l.player.IntN(2)]
		var state stateJSON
		l.send(question("state", ticket, nil), &state)
		request := object{"ply": state.Ply, "version": state.Version}
		name := "moves"
		tile, cell := l.pick(state.Page.Board)
		request["cell"] = cell
		if tile == 0 {
			name = []string{"takeback", "decline", "rematch", "rematch"}[l.player.IntN(4)]
		}
		l.send(question(name, ticket, request), new(any)) // what arrives again is refused as stale
	}
	var records struct{ Records []string }
	var state stateJSON
	l.send(question("records", tickets[0], nil), &records)
	l.send(question("state", tickets[0], nil), &state)
	state.Away = nil
	undated := regexp.MustCompile("Date: .*").ReplaceAllString(strings.Join(records.Records, ""), "")
	return fmt.Sprintln(undated, state.Moves, state.Version, state.Score, state.Round)
}

// learning returns every card of an activity, and the progress at the end.
func learning(activity, lesson string) func(line) string {
	return func(l line) string {
		games := []archive.Game{{Record: "1 5 9 3 7 4 8", Mine: []int{2}}}
		request := object{"activity": activity, "lesson": lesson, "today": "2026-12-25", "games": games}
		request["seed"] = l.player.Uint32()
		var transcript []string
		for range 25 {
			var step stepJSON
			if code := l.send(question("page/tutor", wire.Ticket{}, request), &step); code != "" {
				l.t.Fatalf("%v: %s", request, code)
			}
			for _, card := range step.Cards {
				transcript = append(transcript, card.Title, card.Text)
			}
			request["place"], request["progress"], request["cell"] = step.Place, step.Progress, 0
			if last := step.Cards[len(step.Cards)-1]; last.Wait == tutor.ForMove {
				request["cell"], _ = l.pick(*last.Board)
			}
		}
		return fmt.Sprintln(transcript, request["progress"])
	}
}

func TestEveryStepCanBeSentTwice(t *testing.T) {
	for name, client := range map[string]func(line) string{
		"a game at one device": playTheComputer,
		"a game by link":       playByLink,
		"a lesson":             learning("learn", "win"),
		"the exam":             learning("learn", "exam"),
		"puzzles":              learning("puzzle", ""),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var endings []string
			for seed := range uint64(8) {
				plain := client(line{visit: open(t), player: rand.New(rand.NewPCG(seed, 0))})
				rough := client(line{open(t), rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 0))})
				if rough != plain {
					t.Errorf("with seed %d it ends at\n%s\nand not at\n%s", seed, rough, plain)
				}
				if slices.Contains(endings, plain) {
					t.Errorf("seed %d tries nothing new", seed)
				}
				endings = append(endings, plain)
			}
		})
	}
}

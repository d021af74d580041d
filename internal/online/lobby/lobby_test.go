package lobby

import (
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// The tests of this package also run as WebAssembly: see e2e/wasm_test.go.

func TestAGameAHintAReviewAndALesson(t *testing.T) {
	v := open(t)
	ticket := v.against("perfect")
	ask[stateJSON](v, "moves", ticket, object{"cell": "1", "ply": 0})
	myTurn := func(s stateJSON) bool { return s.ToMove != "o" }
	v.until(ticket, myTurn)
	ask[stateJSON](v, "moves", ticket, object{"cell": "2", "ply": 2})
	state := v.until(ticket, myTurn)
	if hint := ask[hintJSON](v, "hint", ticket, nil); hint.Cell != "a3" || !strings.Contains(hint.Note, "blocks") {
		t.Errorf("at %s the hint is %+v", state.Position, hint)
	}
	ask[stateJSON](v, "moves", ticket, object{"cell": "9", "ply": 4})
	if state = v.until(ticket, myTurn); state.Status != "o_wins" {
		t.Fatalf("%+v", state.State)
	}
	notes := ask[struct{ Notes []coach.NoteJSON }](v, "review", ticket, nil).Notes
	if len(notes) != 6 || !notes[4].Mistake || !slices.Equal(notes[4].Better, []string{"a3"}) {
		t.Errorf("%+v", notes)
	}

	request := object{"activity": "learn", "lesson": "win", "today": "2026-12-25"}
	var step stepJSON
	for _, cell := range []game.Cell{0, 3, 0, 6, 0, 7} {
		request["cell"] = cell
		step = ask[stepJSON](v, "page/tutor", wire.Ticket{}, request)
		request["place"], request["progress"] = step.Place, step.Progress
	}
	if !strings.Contains(step.Cards[0].Text, "Remember") || step.Progress != `{"format":2,"lessons":["win"]}` {
		t.Errorf("%+v", step)
	}
}

func TestTheComputerRepliesEvenAfterARestart(t *testing.T) {
	v := open(t)
	ticket := v.against("perfect")
	v.Close() // so the reply is not made
	ask[stateJSON](v, "moves", ticket, object{"cell": "1", "ply": 0})
	v.restart()
	v.until(ticket, func(s stateJSON) bool { return s.Position == "x../.o./..." })
}

func TestTheComputersMoveOutlastsAFailureToSave(t *testing.T) {
	v := open(t)
	ticket := v.against("medium")
	v.shelf.allow(1)
	ask[stateJSON](v, "moves", ticket, object{"cell": "1", "ply": 0})
	stalled := v.until(ticket, func(s stateJSON) bool { return strings.Contains(s.Page.Remark, "could not be saved") })
	if stalled.Page.Thinking || stalled.Ply != 1 {
		t.Errorf("%+v", stalled)
	}
	v.shelf.allow(-1)
	v.until(ticket, func(s stateJSON) bool { return s.Ply == 2 })
}

func TestAReviewIsWorkedOutOnce(t *testing.T) {
	v := open(t)
	record, _ := game.ParseRecord([]byte("1 4 2 5 3"), game.Rules{})
	first := v.reviewOf("ann", record)
	record.X = "Bob"
	if v.reviewOf("bob", record) != first {
		t.Error("the same moves got another review")
	}
}

func TestEachRefusalHasItsCode(t *testing.T) {
	v := open(t)
	ticket := v.against("easy")
	nobody := wire.Ticket{}
	lesson := object{"today": "2026-12-25", "place": tutor.Place{Lesson: "chess"}}
	for want, got := range map[wire.Code]wire.Code{
		wire.NoRoute:    v.refusal("cheat", ticket, nil),
		wire.NoGame:     v.refusal("state", wire.Ticket{ID: "none"}, nil),
		wire.NoToken:    v.refusal("resign", wire.Ticket{ID: ticket.ID}, nil),
		wire.NoSeat:     v.refusal("resign", wire.Ticket{ID: ticket.ID, Token: "guess"}, nil),
		wire.Full:       v.refusal("join", ticket, nil),
		wire.NotAllowed: v.refusal("rematch", ticket, nil),
		wire.BadRules:   v.refusal("create", nobody, object{"board": "2x2"}),
		wire.BadRequest: v.refusal("computer", ticket, object{"level": "god"}),
		wire.Stale:      v.refusal("page/tutor", nobody, lesson),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheMenuHasAPictureOfEachGame(t *testing.T) {
	menu := MenuOf(false)
	for _, preset := range menu.Presets {
		if !strings.Contains(preset.Picture.Marks, "1") {
			t.Errorf("%s has an empty picture", preset.Title)
		}
	}
	if len(menu.Presets) < 5 {
		t.Error(len(menu.Presets), "games")
	}
}

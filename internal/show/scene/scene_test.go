package scene

import (
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

func view(t *testing.T, record string, seat game.Mark) match.View {
	t.Helper()
	r, err := game.ParseRecord([]byte("X: Ann\n"+record), game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return match.View{State: match.Restore(r), Link: "a link", Seat: seat}
}

func TestWhatEachPersonSees(t *testing.T) {
	for _, tc := range []struct {
		record          string
		seat            game.Mark
		status, choices string
		playable        int
	}{
		{"Moves:", game.X, "Waiting for a friend to join.", "invite", 0},
		{"Moves:", game.None, "Ann invites you to play.", "join", 0},
		{"O: Bob\n5", game.O, "Your turn, Bob.", "resign", 8},
		{"O: Bob\n5", game.X, "Bob is to move.", "undo resign", 0},
		{"O: Bob\n5", game.None, "Bob is to move.", "", 0},
		{"O: computer\n5", game.X, "Computer (medium) is thinking", "undo resign", 0},
		{"O: Bob\n1 4 2 5 3", game.O, "Ann wins!", "rematch propose review share retry", 0},
		{"O: Bob\nMisere: yes\n1 4 2 5 3", game.O,
			"Ann made a line, so Bob wins!", "rematch propose review share retry", 0},
	} {
		s := Of(view(t, tc.record, tc.seat), false)
		var choices []string
		for _, a := range s.Actions {
			choices = append(choices, string(a.Choice))
		}
		playable := 0
		for _, c := range s.Board.Cells {
			if c.Playable {
				playable++
			}
		}
		if s.Status != tc.status || strings.Join(choices, " ") != tc.choices || playable != tc.playable {
			t.Errorf("%q as %s: %q, %v, %d playable", tc.record, tc.seat, s.Status, choices, playable)
		}
	}
}

func TestNewsOfAnOffersEnd(t *testing.T) {
	for decliner, want := range map[game.Mark][2]string{
		game.X: {"You have withdrawn your request.", "Ann has withdrawn the request."},
		game.O: {"Bob says no.", ""},
	} {
		for i, seat := range []game.Mark{game.X, game.O} {
			was := view(t, "O: Bob\n5", seat)
			_ = was.Act(game.X, match.Action{Verb: match.Undo})
			now := was
			if err := now.Act(decliner, match.Action{Verb: match.Decline}); err != nil || News(was, now) != want[i] {
				t.Errorf("declined by %s, seen by %s: %q, %v", decliner, seat, News(was, now), err)
			}
		}
	}
}

package lobby

import (
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/internal/online/wire"
)

func TestARoomKeepsItsLatestFinishedGames(t *testing.T) {
	v := open(t)
	ann := ask[wire.Ticket](v, "create", wire.Ticket{}, object{"name": "Ann"})
	bob := ask[wire.Ticket](v, "join", wire.Ticket{ID: ann.ID}, object{"name": "Bob"})
	records := func() []string { return ask[map[string][]string](v, "records", ann, nil)["records"] }
	if got := records(); got == nil || len(got) != 0 {
		t.Errorf("%#v", got)
	}
	for range mostRecords + 1 {
		ask[any](v, "resign", ann, nil)
		ask[any](v, "rematch", ann, nil)
		ask[any](v, "rematch", bob, nil)
	}
	v.restart()
	got := records()
	if len(got) != mostRecords || !strings.Contains(got[0], "X: Bob") || !strings.Contains(got[1], "X: Ann") {
		t.Fatalf("%d records, beginning with %q", len(got), got[:2])
	}

	// Bob was O in the first game, and so is X in each odd round.
	caught := ask[catchUpJSON](v, "page/catch-up", wire.Ticket{}, catchUpRequest{bob, mostRecords - 1})
	var mine []int
	for _, e := range caught.Entries {
		mine = append(mine, e.Mine...)
	}
	if !slices.Equal(mine, []int{1, 2, 1}) || caught.Next != mostRecords+1 {
		t.Errorf("%+v", caught)
	}
}

func TestAKeptGameByLinkCanOnlyBeTriedAgain(t *testing.T) {
	v := open(t)
	kept := object{"id": "5d41402a-link", "record": "X: Ann\nO: Bob\nMoves: 5 1"}
	if code := v.refusal("page/play", wire.Ticket{}, object{"game": kept, "verb": "resign"}); code != wire.NotAllowed {
		t.Error(code)
	}
	again := object{"game": kept, "verb": "retry", "moves": 1, "key": "practice"}
	e := ask[stateJSON](v, "page/play", wire.Ticket{}, again).Page.Entry
	if e.ID != "practice" || !strings.Contains(e.Record, "Practice: yes\nResult: ongoing\nMoves: b2\n") {
		t.Errorf("%+v", e)
	}
}

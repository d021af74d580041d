package match

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

func table(s State, options engine.Options) *Local {
	return NewLocal(s, NewComputer(options, time.Minute), nil)
}

// do acts at a table, and lets the computer reply.
func do(t *testing.T, l *Local, words ...string) {
	t.Helper()
	for _, word := range words {
		if word != "" {
			if err := l.Do(t.Context(), action(word)); err != nil {
				t.Fatalf("%s: %v", word, err)
			}
		}
		if view := l.View(); view.ComputersTurn() {
			if err := l.Await(t.Context(), view); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestUndoAndRedoGoByThePersonsTurns(t *testing.T) {
	l := table(sitting(t, "ann", "computer"), engine.Options{})
	do(t, l, "5")
	replied := l.View().Position()
	if do(t, l, "undo"); l.View().Position() != (game.Position{}) {
		t.Errorf("after undo: %s", l.View().Position())
	}
	if do(t, l, "redo"); l.View().Position() != replied || replied.Ply() != 2 {
		t.Errorf("after redo: %s, want %s", l.View().Position(), replied)
	}

	l = table(sitting(t, "computer", "ann"), engine.Options{})
	do(t, l, "")
	if err := l.Do(t.Context(), action("undo")); !errors.Is(err, ErrNoUndo) {
		t.Errorf("undoing the computer's opening: %v", err)
	}
}

func TestThePersonCannotMoveForTheComputer(t *testing.T) {
	s := apply(t, sitting(t, "ann", "computer"), "5")
	if _, err := s.Apply(game.None, action("1")); !errors.Is(err, ErrNotYourTurn) {
		t.Errorf("err = %v", err)
	}
	if status := apply(t, s, "resign").Record.Status(); status != game.OWins {
		t.Errorf("resigning on the computer's turn: %s", status)
	}
}

func TestALateAnswerIsNotPlayed(t *testing.T) {
	var l *Local
	undo := sync.OnceFunc(func() { _ = l.Do(t.Context(), action("undo")) })
	l = table(sitting(t, "ann", "computer:perfect"), engine.Options{Progress: func(int64) { undo() }})
	if do(t, l, "5"); l.View().Position() != (game.Position{}) {
		t.Errorf("the board is %s", l.View().Position())
	}
}

func TestPerfectSaysOnceThatItCannotSolve(t *testing.T) {
	big, _ := game.NewRules(15, 15, 5, false)
	for rules, want := range map[game.Rules]int{{}: 0, big: 1} {
		l := table(New(Player{level: engine.Perfect}, Player{level: engine.Perfect}, rules.Start()), engine.Options{Nodes: 5000})
		if do(t, l, "", "", "", ""); len(l.View().Notices) != want {
			t.Errorf("%s: %v", rules.Board(), l.View().Notices)
		}
	}
}

func FuzzPlayer(f *testing.F) {
	for _, seed := range []string{"Ann", " Computer : HARD", "computer:god", "computer"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		person, _ := Person(typed)
		for _, p := range []Player{person, Recorded(typed)} {
			if back, err := ParsePlayer(p.String()); err != nil || back != p || person.IsComputer() {
				t.Errorf("%q: %v came back as %v, %v", typed, p, back, err)
			}
		}
	})
}

// shelf is a Saver that keeps the last state of each game.
type shelf struct {
	games []game.Record
	open  bool
	err   error
}

func (s *shelf) Next() { s.open = false }

func (s *shelf) Save(r game.Record) (bool, error) {
	if !s.open {
		s.games, s.open = append(s.games, r), true
	}
	s.games[len(s.games)-1] = r
	return false, s.err
}

func TestAGamesFirstEndingIsFinal(t *testing.T) {
	var saved shelf
	do(t, NewLocal(sitting(t, "ann", "bob"), nil, &saved), strings.Fields("1 4 2 5 3 undo 9 6 rematch 5 resign")...)
	var standings Standings
	for _, r := range saved.games {
		standings.Add(r)
	}
	ann, bob := Player{name: "ann"}, Player{name: "bob"}
	if want := []Standing{{ann, bob, 1, 0, 1}}; len(saved.games) != 3 || !slices.Equal(standings.HeadToHead(), want) {
		t.Errorf("%d games give %v, want %v", len(saved.games), standings.HeadToHead(), want)
	}
}

func TestAFailureToSaveIsToldOnce(t *testing.T) {
	l := NewLocal(sitting(t, "ann", "bob"), nil, &shelf{err: errors.New("the disk is full")})
	if do(t, l, "5", "1", "9"); len(l.View().Notices) != 1 || l.View().Position().Ply() != 3 {
		t.Errorf("%s with %v", l.View().Position(), l.View().Notices)
	}
}

package match

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

func table(s State, options engine.Options) *Loop {
	return NewLoop(View{State: s}, Computer(options, time.Minute), nil)
}

// do acts at a table, and lets the computer reply.
func do(t *testing.T, l *Loop, words ...string) {
	t.Helper()
	for _, word := range words {
		if word != "" {
			if err := l.Do(t.Context(), action(word)); err != nil {
				t.Fatalf("%s: %v", word, err)
			}
		}
		if view := l.View(); view.MoversTurn() {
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
	do(t, l, "undo")
	if l.View().Position() != (game.Position{}) {
		t.Errorf("after undo: %s", l.View().Position())
	}
	do(t, l, "redo")
	if l.View().Position() != replied || replied.Ply() != 2 {
		t.Errorf("after redo: %s, want %s", l.View().Position(), replied)
	}

	l = table(sitting(t, "computer", "ann"), engine.Options{})
	do(t, l, "")
	if err := l.Do(t.Context(), action("undo")); !errors.Is(err, errNoUndo) {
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
	var l *Loop
	undo := sync.OnceFunc(func() { _ = l.Do(t.Context(), action("undo")) })
	l = table(sitting(t, "ann", "computer:perfect"), engine.Options{Progress: func(int64) { undo() }})
	do(t, l, "5")
	if l.View().Position() != (game.Position{}) {
		t.Errorf("the board is %s", l.View().Position())
	}
}

func moving(move MoverFunc) Movers { return func(Player) Mover { return move } }

func TestAChangeCancelsTheMover(t *testing.T) {
	var l *Loop
	interrupted := moving(func(ctx context.Context, _ game.Game) (Answer, error) {
		if err := l.Do(t.Context(), action("undo")); err != nil || ctx.Err() == nil {
			t.Errorf("%v, and the mover is still wanted", err)
		}
		return Answer{}, ctx.Err()
	})
	l = NewLoop(View{State: sitting(t, "ann", "computer")}, interrupted, nil)
	do(t, l, "5")
}

func TestAMoversMoveIsTriedUntilItIsSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var full atomic.Bool
		full.Store(true)
		s := sitting(t, "computer", "ann")
		centre := moving(func(context.Context, game.Game) (Answer, error) { return Answer{Cell: 5}, nil })
		keep := func(State, *View) error {
			if full.Load() {
				return ErrUnsaved
			}
			return nil
		}
		l := NewLoop(View{State: s}, centre, keep)
		done := make(chan error)
		go func() { done <- l.Advance(t.Context(), s) }()
		time.Sleep(time.Minute)
		if !l.View().Stalled || l.View().Version != s.Version {
			t.Errorf("with the disk full: %+v", l.View())
		}
		full.Store(false)
		if err := <-done; err != nil || l.View().Stalled || l.View().Record.Game.LastMove() != 5 {
			t.Errorf("%v: %+v", err, l.View())
		}
	})
}

func TestPerfectSaysOnceThatItCannotSolve(t *testing.T) {
	big, _ := game.NewRules(15, 15, 5, false)
	for rules, want := range map[game.Rules]int{{}: 0, big: 1} {
		perfect := Player{level: engine.Perfect}
		l := table(New(perfect, perfect, rules.Start()), engine.Options{Nodes: 5000})
		do(t, l, "", "", "", "")
		if len(l.View().Notices) != want {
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
			if back, err := ParsePlayer(p.String()); err != nil || back != p || person.IsMover() {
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
	l := NewLoop(View{State: sitting(t, "ann", "bob")}, nil, Autosave(&saved))
	do(t, l, strings.Fields("1 4 2 5 3 undo 9 6 rematch 5 resign")...)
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
	l := NewLoop(View{State: sitting(t, "ann", "bob")}, nil, Autosave(&shelf{err: errors.New("the disk is full")}))
	do(t, l, "5", "1", "9")
	if len(l.View().Notices) != 1 || l.View().Position().Ply() != 3 {
		t.Errorf("%s with %v", l.View().Position(), l.View().Notices)
	}
}

func TestTheComputerAgreesToADrawOnlyWhereItCannotWin(t *testing.T) {
	for record, agrees := range map[string]bool{
		"O: computer:easy\nMoves:": true,
		"O: computer:easy\n5":      true,
		"X: computer:easy\n2":      false,
		"X: computer:easy\nMoves:": false,
	} {
		r, err := game.ParseRecord([]byte("Variant: vanishing\n"+record), game.Rules{})
		if err != nil {
			t.Fatalf("%q: %v", record, err)
		}
		l := table(Resume(r), engine.Options{})
		do(t, l, "draw")
		v := l.View()
		if v.Over() != agrees || v.Offer.By != game.None || v.Position() != r.Game.Position() {
			t.Errorf("%q: after the offer, %+v", record, v.State)
		}
	}
}

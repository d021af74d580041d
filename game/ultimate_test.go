package game_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
)

func variant(t testing.TB, name string) game.Rules {
	t.Helper()
	rules, err := game.ParseVariant(name)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func played(t testing.TB, name, moves string) game.Game {
	t.Helper()
	r, err := game.ParseRecord([]byte(moves), variant(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return r.Game
}

// games counts those of that many moves.
func games(p game.Position, moves int) (count int) {
	if moves == 1 {
		return len(p.LegalMoves())
	}
	for _, c := range p.LegalMoves() {
		next, _ := p.Play(c)
		count += games(next, moves-1)
	}
	return count
}

var ultimateCounts = []int{1: 81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408}

func TestUltimateCounts(t *testing.T) {
	t.Parallel()
	longest := 6
	if testing.Short() {
		longest = 4
	}
	for moves := 1; moves <= longest; moves++ {
		if got := games(variant(t, "ultimate").Start(), moves); got != ultimateCounts[moves] {
			t.Errorf("%d games of %d moves, want %d", got, moves, ultimateCounts[moves])
		}
	}
}

func BenchmarkUltimateCounts(b *testing.B) {
	for moves := 7; moves <= 8; moves++ {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			for b.Loop() {
				if got := games(variant(b, "ultimate").Start(), moves); got != ultimateCounts[moves] {
					b.Errorf("%d games, want %d", got, ultimateCounts[moves])
				}
			}
		})
	}
}

const seventhWon = "a6 c9 g9 b9 d9 a9"

func TestAMoveThatClosesTheBoardItSendsToFreesTheChoice(t *testing.T) {
	p := played(t, "ultimate", seventhWon).Position()
	if len(p.LegalMoves()) != 69 || !strings.HasSuffix(p.String(), "@any") {
		t.Errorf("%s has %d moves", p, len(p.LegalMoves()))
	}
	_, err := p.Play(55)
	if !errors.Is(err, game.ErrNotAllowed) || !strings.Contains(err.Error(), "board 7 (bottom left) is closed") {
		t.Errorf("a7: %v", err)
	}
}

func TestTheWrongBoardIsRefusedByName(t *testing.T) {
	p := played(t, "ultimate", "e5 f4").Position()
	after, err := p.Play(1)
	if !errors.Is(err, game.ErrNotAllowed) || !strings.Contains(err.Error(), "play in board 3 (top right)") {
		t.Errorf("a1: %v", err)
	}
	if after != p {
		t.Errorf("the refused move left %s", after)
	}
	const want = "........./........./........./.....o.../....x..../........./........./........./.........@3"
	if p.String() != want {
		t.Errorf("%s, want %s", p, want)
	}
}

func TestAWonBoardDoesNotEndTheGameAndUndoOpensIt(t *testing.T) {
	g := played(t, "ultimate", seventhWon)
	if p := g.Position(); p.Over() || p.Turn() != game.X || p.Groups()[6].Owner != game.O {
		t.Errorf("%s: %s to move, %+v", p, p.Turn(), p.Groups()[6])
	}
	g, _ = g.Undo()
	p := g.Position()
	before := played(t, "ultimate", "a6 c9 g9 b9 d9").Position()
	if p != before || p.Groups()[6].Closed || !strings.HasSuffix(p.String(), "@7") {
		t.Errorf("after undo: %s", p)
	}
}

func TestClosedBoardsEndTheGameWithCellsLeft(t *testing.T) {
	// X has five boards and O four, with no row.
	const text = "xxxoooxxx/o......../........./xxxoooooo/o......../........./oooxxxxxx/o......../........."
	for name, want := range map[string]string{"ultimate": "draw full_board", "ultimate-majority": "x_wins majority"} {
		p, err := variant(t, name).ParsePosition(text)
		r := game.Record{Game: game.NewGame(p)}
		got := fmt.Sprint(p.Status(), " ", r.EndedBy())
		if err != nil || got != want || p.LegalMoves() != nil || p.WinningCells() != nil {
			t.Errorf("%s: %s, %v", name, got, err)
		}
	}
}

func TestUltimateCellsAsPeopleWriteThem(t *testing.T) {
	rules, sent := variant(t, "Ultimate"), played(t, "ultimate", "e5").Position()
	for _, text := range []string{"f4", "5/3", " C / ne ", "５/３", "c/3"} {
		if c, err := rules.ParseCell(text); c != 33 {
			t.Errorf("%q: %d, %v", text, c, err)
		}
	}
	if c, err := sent.ParseMove("3"); c != 33 {
		t.Errorf("a digit in the board sent to: %d, %v", c, err)
	}
	if moves := played(t, "ultimate", "C/C 5/3\n3/1").Moves(); !slices.Equal(moves, []game.Cell{41, 33, 7}) {
		t.Errorf("boards and tiles in a record: %v", moves)
	}
	for text, want := range map[string]error{
		"33":   game.ErrAmbiguous,
		"5 3":  game.ErrAmbiguous,
		"10/1": game.ErrNoSuchCell,
		"j1":   game.ErrNoSuchCell,
		"c/":   game.ErrMalformed,
	} {
		if _, err := sent.ParseMove(text); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", text, err, want)
		}
	}
	if _, err := rules.Start().ParseMove("3"); !errors.Is(err, game.ErrAmbiguous) {
		t.Errorf("a digit with a free choice: %v", err)
	}
}

func TestUltimatePositionsThatAreRefused(t *testing.T) {
	rest := strings.Repeat("/.........", 7)
	for text, want := range map[string]string{
		"xx......./........." + rest:        "take turns",
		"xxx....../ooo......" + rest:        "both X and O have a line in board 1",
		"xxxoo..../........." + rest + "@1": "board 1 (top left) is closed",
		"x......../........." + rest + "@0": "@1 to @9",
		"........./........." + rest + "@5": "first move",
		"x../.../...":                       "it is 3x3",
	} {
		if _, err := variant(t, "ultimate").ParsePosition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func FuzzVariantText(f *testing.F) {
	const sentToThree = "........./........./........./.....o.../....x..../........./........./........./.........@3"
	f.Add("ultimate", sentToThree, "C/NE")
	f.Add("vanishing", ".ox/.o./oxx@b2,c3,b1,b3,a3,c1", "4")
	f.Fuzz(func(t *testing.T, name, text, move string) {
		rules, _ := game.ParseVariant(name)
		p, _ := rules.ParsePosition(text)
		c, unread := p.ParseMove(move)
		next, err := p.Play(c)
		if legal := slices.Contains(p.LegalMoves(), c); (err == nil) != legal || (unread == nil) != (c != 0) {
			t.Errorf("%q in %s: %d, %v, %v", move, p, c, unread, err)
		}
		if back, err := next.Rules().ParsePosition(next.String()); back != next {
			t.Errorf("%s came back as %s, %v", next, back, err)
		}
	})
}

package puzzle

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"reflect"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/setup"
)

var days = flag.Int("days", 14, "how many dailies of each game to look at; 366 for a year")

var monday = time.Date(2026, 12, 28, 0, 0, 0, 0, time.UTC)

func daily(t *testing.T, rules game.Rules, day int) Puzzle {
	t.Helper()
	p, err := NewMaker(uint64(day)).OfTheDay(t.Context(), rules, monday.AddDate(0, 0, day))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// TestDailies logs a hash of each game's puzzles, which a test in e2e compares with WebAssembly's.
func TestDailies(t *testing.T) {
	for _, rules := range setup.Presets() {
		hash := sha256.New()
		last := map[string]int{}
		pause := 366
		if rules == (game.Rules{}) {
			pause = 62
		}
		for day := range *days {
			p := daily(t, rules, day)
			if before, repeated := last[shapeOf(p.Position)]; repeated && day-before < pause {
				t.Errorf("%s: the days %d and %d have %s", rules, before, day, p.Position)
			}
			last[shapeOf(p.Position)] = day
			if canWinAtOnce(p.Position) || 2*len(p.Answers) > len(p.Position.LegalMoves()) || p.Source != Daily {
				t.Errorf("%s: %+v", rules, p)
			}
			if isCheckable(p) && day%10 == 0 {
				check(t, p)
			}
			_, _ = fmt.Fprintln(hash, p.Position, p.Plies, p.Answers)
		}
		t.Logf("dailies of %s: %.8x", rules, hash.Sum(nil))
	}
}

func TestASmallBoardsStockLastsAYearOrOn3x3TwoMonths(t *testing.T) {
	for _, rules := range setup.Presets() {
		want := fullStock
		if rules == (game.Rules{}) {
			want = 9 * weekdays
		}
		if rules.Cells() > smallCells {
			continue
		}
		if stock := NewMaker(1).stock(t.Context(), rules); len(stock) < want {
			t.Errorf("%s has %d dailies", rules, len(stock))
		}
	}
}

func TestTheDailyGoesByTheDateAloneAndHardensToTheWeekend(t *testing.T) {
	t.Parallel()
	lateOnMonday := time.Date(2026, 12, 28, 23, 0, 0, 0, time.FixedZone("", -8*3600))
	for _, rules := range game.Variants() {
		again, _ := NewMaker(2).OfTheDay(t.Context(), rules, lateOnMonday)
		if first := daily(t, rules, 0); !reflect.DeepEqual(first, again) {
			t.Errorf("Monday has both %v and %v", first, again)
		}
		if saturday := daily(t, rules, 5); saturday.Level() <= again.Level() {
			t.Errorf("Saturday's %v is no harder than Monday's %v", saturday, again)
		}
	}
}

// nearDeadline is a context on a device that is always about to run out of time.
type nearDeadline struct{ context.Context }

func (nearDeadline) Deadline() (time.Time, bool) { return time.Now(), true }

func TestASlowDeviceGetsTheSameDaily(t *testing.T) {
	for _, rules := range bigGames() {
		hurried, err := NewMaker(1).OfTheDay(nearDeadline{t.Context()}, rules, monday)
		if want := daily(t, rules, 0); err != nil || !reflect.DeepEqual(hurried, want) {
			t.Errorf("%+v, %v", hurried, err)
		}
	}
}

package match

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/rating"
)

// results plays a game for each letter, w for the person's win and l for their loss, with rematches between.
func results(t *testing.T, s State, letters string) (last State, latestFirst []game.Record) {
	t.Helper()
	for i, letter := range letters {
		if i > 0 {
			s = apply(t, s, "rematch")
		}
		loser := s.challenger()
		if letter == 'w' {
			loser = loser.Other()
		}
		s, _ = s.Apply(loser, Action{Verb: Resign})
		latestFirst = slices.Insert(latestFirst, 0, s.Record)
	}
	return s, latestFirst
}

func TestLevelsAreReadAsTheyAreTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"computer:900": "computer:900", "Computer : 0900": "computer:900", "COMPUTER:Auto": "computer:auto",
		"computer:0": "computer:0", "computer:99999999999999999999": "computer:2147483647",
	} {
		if p, err := ParsePlayer(typed); err != nil || p.String() != want || Recorded(want) != p {
			t.Errorf("%q is %v, %v", typed, p, err)
		}
	}
	for _, typed := range []string{"computer:-5", "computer:9.5", "computer:", "computer:1e3"} {
		if _, err := ParsePlayer(typed); err == nil || !strings.Contains(err.Error(), "a number such as") {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestALongRunLeadsToAnotherOpponent(t *testing.T) {
	for _, tc := range []struct{ opponent, before, now, want string }{
		{"computer:easy", "", "ww", ""},
		{"computer:easy", "", "wwlw", ""},
		{"computer:easy", "wwwww", "w", "computer:medium after 6"},
		{"computer:hard", "ll", "ll", "computer:auto after 4"},
		{"computer:700", "", "www", "computer:auto after 3"},
		{"computer:perfect", "", "www", ""},
		{"computer:1", "", "lll", ""},
		{"computer:auto", "llllllllll", "lll", ""},
	} {
		start := sitting(t, "ann", tc.opponent)
		_, past := results(t, start, tc.before)
		s, _ := results(t, start.Recall(slices.Values(past)), tc.now)
		got := ""
		if next, ok := s.NextOpponent(); ok {
			got = fmt.Sprintf("%s after %d", next, s.History.Run())
		}
		if got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
}

func TestAutoPicksANumberForEachGameAndTheRecordKeepsIt(t *testing.T) {
	start := sitting(t, "ann", "computer:auto")
	won, records := results(t, start, "w")
	next := apply(t, won, "rematch")
	if won.Record.O != "computer:600" || next.Opponent().number <= rating.Newcomer {
		t.Fatalf("a win against %s leads to %s", won.Record.O, next.Record.X)
	}
	if later := start.Recall(slices.Values(records)); later.Record.O != next.Record.X {
		t.Errorf("a rematch is against %s, and a later sitting against %s", next.Record.X, later.Record.O)
	}
	if begun := apply(t, start, "5").Recall(slices.Values(records)); begun.Record.O != "computer:600" {
		t.Errorf("the opponent became %s during a game", begun.Record.O)
	}
}

func TestARatingIsOnePersonsInOneGameWithoutPractice(t *testing.T) {
	won, _ := results(t, sitting(t, "Ann", "computer:hard"), "w")
	practice, _ := results(t, apply(t, won, "undo"), "l")
	friendly := apply(t, sitting(t, "ann", "bob"), "resign")
	_, nameless := results(t, sitting(t, "", "computer:easy"), "l")
	_, asO := results(t, sitting(t, "computer:easy", ""), "l")
	records := slices.Concat([]game.Record{practice.Record, friendly.Record, won.Record}, nameless, asO)
	careers := CareersOf(slices.Values(records))
	want := rating.History{{Against: engine.Hard.Rating(game.Rules{}), Points: 1}}
	ann := Typed("ANN")
	if !slices.Equal(careers.Of(ann, game.Rules{}), want) || !slices.Equal(practice.History, want) {
		t.Errorf("Ann has %v, and after practice %v", careers.Of(ann, game.Rules{}), practice.History)
	}
	if len(careers.All) != 2 || len(careers.All[1].History) != 2 || careers.Of(ann, game.Variants()[0]) != nil {
		t.Errorf("the careers are %+v", careers)
	}
}

func TestADrawForTheAskingIsNotRated(t *testing.T) {
	vanishing, _ := game.ParseVariant("vanishing")
	for rules, want := range map[game.Rules]int{{}: 1, vanishing: 0} {
		r := game.Record{X: "Ann", O: "computer:perfect", Game: game.NewGame(rules.Start()), Ending: game.DrawAgreed}
		if got := CareersOf(slices.Values([]game.Record{r})).Of(Typed("Ann"), rules); len(got) != want {
			t.Errorf("%s: %v", rules, got)
		}
	}
}

// career has the engine, as a person whose level may change from game to game, play a sitting against auto.
func career(b *testing.B, rules game.Rules, seed uint64, games int, level func(game int) Player) rating.History {
	movers := Computer(engine.Options{Seed: seed, Memory: 4 << 20}, time.Minute)
	s := New(Typed("ann"), Auto(), rules.Start())
	for len(s.History) < games {
		player := s.Player(s.Turn())
		if s.Turn() == s.challenger() {
			player = level(len(s.History))
		}
		answer, err := movers(player).Move(b.Context(), s.Record.Game)
		if err != nil {
			b.Fatal(err)
		}
		s, _ = s.Apply(s.Turn(), Action{Verb: Move, Cell: answer.Cell})
		if s.Over() {
			s, _ = s.Apply(game.None, Action{Verb: Rematch})
		}
	}
	return s.History
}

// BenchmarkAuto reports what simulated people take from auto in their games 11 to 30, and their ratings at the end.
func BenchmarkAuto(b *testing.B) {
	const people, settling, games = 20, 10, 30
	players := map[string]func(int) Player{
		"700-to-1000": func(game int) Player { return Typed(fmt.Sprint("computer:", 700+10*game)) },
	}
	for _, level := range []string{"easy", "medium", "1200", "hard", "1650"} {
		players[level] = func(int) Player { return Typed("computer:" + level) }
	}
	five, _ := game.NewRules(15, 15, 5, false)
	for _, rules := range []game.Rules{game.Variants()[0], five} {
		for name, level := range players {
			b.Run(rules.String()+"/"+name, func(b *testing.B) {
				var points, ratings float64
				for person := range uint64(people) {
					h := career(b, rules, person, games, level)
					ratings += float64(h.Rating())
					for _, r := range h[settling:] {
						points += r.Points
					}
				}
				b.ReportMetric(100*points/(people*(games-settling)), "%points")
				b.ReportMetric(ratings/people, "rating")
			})
		}
	}
}

package game_test

import (
	"errors"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
)

func TestParseCell(t *testing.T) {
	for _, text := range []string{"5", " 5\t", "05", "５", "\u00a05\u3000", "b2", "B2", "Ｂ２", "b 2", "5\r", "\uFEFF5"} {
		if c, err := (game.Rules{}).ParseCell(text); c != 5 {
			t.Errorf("%q = %d, %v; want 5", text, c, err)
		}
	}
	for want, texts := range map[error][]string{
		game.ErrNoSuchCell: {"0", "10", "-1", "18446744073709551621", "d1", "a4", "a0"},
		game.ErrAmbiguous:  {"5 6", "1,3", "1, 3"},
		game.ErrMalformed:  {"", "five", "a", "5.5", "+5", "\x1b[A", "\xff", "1 2 3"},
	} {
		for _, text := range texts {
			if _, err := (game.Rules{}).ParseCell(text); !errors.Is(err, want) {
				t.Errorf("%q: %v, want %v", text, err, want)
			}
		}
	}
}

func TestParsePosition(t *testing.T) {
	for _, text := range []string{
		"X-O/_Xb/..O",
		"x.o.x...o",
		"x,b,o,b,x,b,b,b,o\r",
		"\uFEFF x . o / . x . / . . o ",
		"x.o .x. ..o",
	} {
		if p, err := game.ParsePosition(text, 0, false); p.String() != "x.o/.x./..o" {
			t.Errorf("%q = %s, %v", text, p, err)
		}
	}
	for _, tc := range []struct {
		text   string
		kind   error
		reason string
	}{
		{"", game.ErrNotation, "0 cells"},
		{"x.o.x...", game.ErrNotation, "8 cells"},
		{"x../../...", game.ErrNotation, "row 2 has 2"},
		{"x0./.../...", game.ErrNotation, `"0"`},
		{"x./..", game.ErrRules, "2x2"},
		{"o../.../...", game.ErrUnreachable, "X moves first"},
		{"xx./.../...", game.ErrUnreachable, "take turns"},
		{"xxx/ooo/...", game.ErrUnreachable, "both"},
		{"xxx/oo./o..", game.ErrUnreachable, "after a line"},
		{"xxx.oo/oo...o/xxx...", game.ErrUnreachable, "after a line"},
	} {
		_, err := game.ParsePosition(tc.text, 0, false)
		if !errors.Is(err, tc.kind) || !strings.Contains(err.Error(), tc.reason) {
			t.Errorf("%q: %v; want %v with %q", tc.text, err, tc.kind, tc.reason)
		}
	}
}

func FuzzParseCell(f *testing.F) {
	for _, seed := range []string{"5", "B2", "1 3", "５", "-1", "t20"} {
		f.Add(seed, uint8(17))
	}
	f.Fuzz(func(t *testing.T, text string, side uint8) {
		rules, _ := game.NewRules(3+int(side%18), 3+int(side%18), 0, false)
		if c, err := rules.ParseCell(text); (err == nil) != rules.Start().Free(c) {
			t.Errorf("%q = %d, %v", text, c, err)
		}
	})
}

func FuzzParseRules(f *testing.F) {
	f.Add("15x15", 5)
	f.Fuzz(func(t *testing.T, board string, line int) {
		rules, _ := game.ParseRules(board, line, false)
		if back, err := game.ParseRules(rules.Board(), rules.Line(), false); back != rules {
			t.Errorf("%q came back as %s, %v", board, back.Board(), err)
		}
	})
}

func FuzzParsePosition(f *testing.F) {
	for _, seed := range []string{"x.o/.x./..o", "xxxoo....", "x,b,o,b/b,b,b,b/b,b,b,b"} {
		f.Add(seed, 0, false)
	}
	f.Fuzz(func(t *testing.T, text string, line int, misere bool) {
		p, err := game.ParsePosition(text, line, misere)
		if err != nil {
			return
		}
		if back, err := game.ParsePosition(p.String(), line, misere); back != p {
			t.Errorf("%q came back as %s, %v", text, back, err)
		}
	})
}

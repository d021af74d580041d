package game

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

func (r Record) sgf() (string, error) {
	start, rules := r.Game.start, r.Game.start.rules
	if rules.variant != 0 && start.ply > 0 {
		return "", fmt.Errorf("SGF cannot hold a position of %s to start from", rules)
	}
	var b strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, "]", `\]`, "\n", " ", "\r", " ")
	property := func(name, value string, present bool) {
		if present {
			b.WriteString(name + "[" + escape.Replace(value) + "]")
		}
	}
	point := func(c Cell) string {
		column, row := rules.Locate(c)
		return string([]byte{'a' + byte(column), 'a' + byte(row)})
	}
	usual, _ := ParseRules(rules.Board(), 0, false)
	b.WriteString("(;FF[4]GM[4]CA[UTF-8]")
	property("SZ", strconv.Itoa(rules.Width()), rules.Width() == rules.Height())
	property("SZ", strings.Replace(rules.Board(), "x", ":", 1), rules.Width() != rules.Height())
	property("RU", rules.String(), rules != usual)
	property("PB", r.X, r.X != "")
	property("PW", r.O, r.O != "")
	property("DT", r.Date.Format(time.DateOnly), !r.Date.IsZero())
	property("RE", r.sgfResult(), r.Status() != Ongoing)
	for _, m := range [...]Mark{X, O} {
		name := "A" + sgfColours[m]
		for c := Cell(1); rules.has(c); c++ {
			if start.at(c) == m {
				property(name, point(c), true)
				name = "" // the rest are further values
			}
		}
	}
	for i, c := range r.Game.Moves() {
		if i%movesPerLine == 0 {
			b.WriteByte('\n')
		}
		property(";"+sgfColours[moverAt(start.Ply()+i)], point(c), true)
	}
	return b.String() + ")\n", nil
}

// sgfResult returns the value of RE for a game that is over.
func (r Record) sgfResult() string {
	winner := r.Status().Winner()
	switch {
	case winner == None:
		return "0"
	case r.EndedBy() == ByResignation:
		return sgfColours[winner] + "+R"
	}
	return sgfColours[winner] + "+"
}

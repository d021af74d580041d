package game

import (
	"strconv"
	"strings"
	"time"

	"tictactoe.example/ttt.git/internal/sgf"
)

func (r Record) sgf() string {
	root := r.sgfRoot()
	last := root
	for i, c := range r.Game.Moves() {
		move := new(sgf.Node)
		move.Add(sgfColours[moverAt(r.Game.start.Ply()+i)], sgfPoint(r.Game.start.rules, c))
		last.Children = []*sgf.Node{move}
		last = move
	}
	return root.String()
}

func (r Record) sgfRoot() *sgf.Node {
	start, rules := r.Game.start, r.Game.start.rules
	root := new(sgf.Node)
	oneLine := strings.NewReplacer("\n", " ", "\r", " ")
	property := func(name, value string, present bool) {
		if present {
			root.Add(name, oneLine.Replace(value))
		}
	}
	usual, _ := ParseRules(rules.Board(), 0, false)
	root.Add("FF", "4")
	root.Add("GM", "4")
	root.Add("CA", "UTF-8")
	property("SZ", strconv.Itoa(rules.Width()), rules.Width() == rules.Height())
	property("SZ", strings.Replace(rules.Board(), "x", ":", 1), rules.Width() != rules.Height())
	property("RU", rules.String(), rules != usual)
	property("PB", r.X, r.X != "")
	property("PW", r.O, r.O != "")
	property("DT", r.Date.Format(time.DateOnly), !r.Date.IsZero())
	property("RE", r.sgfResult(), r.Status() != Ongoing)
	property(sgfStart, start.String(), rules.variant != 0 && start.ply > 0)
	for _, m := range [...]Mark{X, O} {
		var points []string
		for c := Cell(1); rules.has(c); c++ {
			if start.at(c) == m {
				points = append(points, sgfPoint(rules, c))
			}
		}
		if points != nil {
			root.Add("A"+sgfColours[m], points...)
		}
	}
	return root
}

func sgfPoint(rules Rules, c Cell) string { return sgf.Point(rules.Locate(c)) }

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

package relay

import (
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

const testRelay = "http://127.0.0.1:1"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hosted(t testing.TB, name string, rules game.Rules) *Table {
	t.Helper()
	table, err := Host(Seed{1}, match.Typed(name), game.X, rules, testRelay)
	must(t, err)
	return &table
}

func joined(t testing.TB, i Invitation, name string) *Table {
	t.Helper()
	var seed Seed
	copy(seed[:], name)
	table := Watch(i)
	must(t, table.Join(seed, match.Typed(name)))
	return &table
}

// pair returns Ann as X, and Bob, whose joining she has heard.
func pair(t testing.TB) (ann, bob *Table) {
	t.Helper()
	ann = hosted(t, "Ann", game.Rules{})
	bob = joined(t, ann.Invitation, "Bob")
	post(bob, ann)
	return ann, bob
}

// post has a table's message reach the relay, and some others.
func post(from *Table, to ...*Table) (message string) {
	message = from.Message()
	for _, table := range append(to, from) {
		table.Hear(message)
	}
	return message
}

func act(t testing.TB, table *Table, a match.Action) {
	t.Helper()
	must(t, table.Do(a, table.View().Premise()))
}

func move(c game.Cell) match.Action { return match.Action{Verb: match.Move, Cell: c} }

// play has two tables take turns, the first first.
func play(t testing.TB, first, second *Table, cells ...game.Cell) {
	t.Helper()
	for _, c := range cells {
		act(t, first, move(c))
		post(first, second)
		first, second = second, first
	}
}

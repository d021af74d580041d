package engine_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// Two perfect players always draw.
func Example() {
	e := engine.New(engine.Options{Seed: 7})
	var p game.Position
	for !p.Over() {
		move, err := e.Choose(context.Background(), p, engine.Perfect)
		if err != nil {
			log.Fatal(err)
		}
		p, _ = p.Play(move.Cell)
	}
	fmt.Println(p.Status())
	// Output: draw
}

func ExampleEngine_Solve() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	rules, _ := game.NewRules(4, 4, 3, false)
	s := engine.New(engine.Options{}).Solve(ctx, rules.Start())
	fmt.Println(s.Result, "in", s.Plies, "plies")
	// Output: x_wins in 5 plies
}

func ExampleEngine_Analyze() {
	p, _ := game.ParsePosition("xxo/ox./o..", 0, false)
	for _, move := range engine.New(engine.Options{}).Analyze(context.Background(), p).Moves {
		fmt.Println(move.Cell, move.Result, move.Plies)
	}
	// Output:
	// 6 x_wins 3
	// 8 x_wins 1
	// 9 x_wins 1
}

func ExampleEngine_Lines() {
	p, _ := game.ParsePosition("x.o/.o./..x", 0, false)
	for _, line := range engine.New(engine.Options{}).Lines(context.Background(), p, 2) {
		fmt.Println(line.Result, line.Continuation)
	}
	// Output:
	// x_wins [7 4 8]
	// o_wins [4 7]
}

func ExampleExplain() {
	p, _ := game.ParsePosition("x.o/.o./..x", 0, false)
	for _, reason := range engine.Explain(p, 7) {
		fmt.Println(reason.Tactic, reason.Cells)
	}
	// Output:
	// blocks [3 5 7]
	// forks [4 8]
}

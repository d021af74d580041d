// Arena plays two Gomocup programs against each other, to measure a change to the engine. It is
// for development, and is not shipped.
//
//	arena [flags] PROGRAM PROGRAM
//
// Each opening is played twice, with the colours swapped. The score is the first program's.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"tictactoe.example/ttt.git/game"
)

func main() {
	var m series
	games := flag.Int("games", 100, "how many games to play")
	size := flag.Int("size", 15, "the side of the board")
	seed := flag.Uint64("seed", 1, "decides the openings")
	flag.DurationVar(&m.time, "time", 100*time.Millisecond, "the time for a move")
	flag.DurationVar(&m.grace, "grace", time.Second, "how much later than that a move loses on time")
	flag.IntVar(&m.parallel, "parallel", 1, "how many games to play at once")
	flag.Parse()
	rules, err := game.NewRules(*size, *size, 5, false)
	if err != nil || flag.NArg() != 2 || *games < 2 || m.parallel < 1 {
		fmt.Fprintln(os.Stderr, "usage: arena [flags] PROGRAM PROGRAM, with a size of 5 to 20 and at least 2 games")
		flag.PrintDefaults()
		os.Exit(2)
	}
	m.programs = [2]string(flag.Args())

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	score, err := m.play(ctx, openings(rules, *games/2, *seed))
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
	fmt.Print(score.report(m.programs))
}

//go:build tune

package ultimate

import (
	"flag"
	"math/bits"
	"math/rand/v2"
	"os"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/learn"
	"tictactoe.example/ttt.git/engine/internal/network"
)

var (
	steps = flag.Int("steps", 40_000, "how long TestFit learns")
	fresh = flag.Bool("fresh", false, "TestFit starts from nothing, as it must for a network of another shape")
)

// A lesson is a position, under one of the two rules for a full board, and the share to learn for it.
type lesson struct {
	board
	poser *Core // lists its features, and so needs no network
	share float32
}

// TestFit rewrites weights.bin from the games of TestPlay: the network learns what the search expected.
func TestFit(t *testing.T) {
	games, err := learn.Games(*folder)
	if err != nil {
		t.Fatal(err)
	}
	lessons := lessonsIn(games)
	t.Logf("%d games, %d positions", len(games), len(lessons))
	learner := learn.New(shape, 0.05, 1)
	if !*fresh {
		learner = learn.Resume(shape, network.Decode(weights), 1)
	}
	learner.Anneal(*steps, 0.002, func(chance *rand.Rand, x *learn.Example) {
		lessons[chance.IntN(len(lessons))].pose(&images[chance.IntN(len(images))], x)
	}, t.Logf)
	if err := os.WriteFile("weights.bin", network.Encode(learner.Weights()), 0o600); err != nil {
		t.Fatal(err)
	}
}

func lessonsIn(games []learn.Game) (lessons []lesson) {
	const trust = 0.6
	usual, majority := &Core{tables: sharedTables()}, &Core{tables: sharedTables(), majority: true}
	for _, g := range games {
		poser := usual
		if g.Rules == rulesOf(true) {
			poser = majority
		}
		b := board{active: allNine}
		for i, share := range g.Blended(trust) {
			lessons = append(lessons, lesson{b, poser, share})
			poser.play(&b, moveOf(g.Turns[i].Played))
		}
	}
	return lessons
}

// pose makes an example of the lesson under a symmetry.
func (l *lesson) pose(image *symmetry, x *learn.Example) {
	u := l.poser
	b := board{ply: l.ply, closed: image[l.closed], active: image[l.active]}
	for side, smalls := range l.tiles {
		b.won[side] = image[l.won[side]]
		for i, tiles := range smalls {
			b.states[bits.TrailingZeros16(image[1<<i])] += u.ternary[image[tiles]] << side
		}
	}
	var room [128]network.Feature
	for _, f := range u.features(room[:0], &b) {
		x.Terms = append(x.Terms, learn.Term{Feature: f, Count: 1})
	}
	x.Mover, x.Head, x.Share = b.turn(), u.head(&b), l.share
}

// A symmetry holds the image of each set.
type symmetry [allNine + 1]nine

var images = func() (images [8]symmetry) {
	for n := range images {
		for set := nine(1); set <= allNine; set++ {
			i := bits.TrailingZeros16(set)
			column, row := i%3, i/3
			for range n % 4 {
				column, row = 2-row, column
			}
			if n >= 4 {
				column, row = row, column
			}
			images[n][set] = images[n][set&(set-1)] | 1<<(3*row+column)
		}
	}
	return images
}()

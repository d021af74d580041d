package learn

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tictactoe.example/ttt.git/game"
)

// A Game is one of the engine's against itself. It holds no features, so it can teach a network of any shape.
type Game struct {
	Rules   game.Rules
	Opening []game.Cell // by chance
	Turns   []Turn
}

// A Turn is what a search found, and the move that followed.
type Turn struct {
	Share          float32 // of the points, for the mover
	Chosen, Played game.Cell
}

// Blended returns each turn's share blended with those that followed, each counting trust times as much as the one
// before: later searches saw further, but also reflect later mistakes. Nothing passes back over a stray move.
func (g Game) Blended(trust float32) []float32 {
	shares := make([]float32, len(g.Turns))
	for i, turn := range slices.Backward(g.Turns) {
		shares[i] = turn.Share
		if i+1 < len(shares) && turn.Played == turn.Chosen {
			shares[i] += trust * (1 - shares[i+1] - turn.Share)
		}
	}
	return shares
}

func batchesIn(folder string) ([]string, error) {
	return filepath.Glob(filepath.Join(folder, "*.json"))
}

// Play plays games on every core, and adds them to a folder as its next batch. newPlayer is called once for a core.
// Each game has its own chance, from its number and the batch's.
func Play(folder string, count int, newPlayer func() func(*rand.Rand) Game) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	batches, err := batchesIn(folder)
	if err != nil {
		return err
	}
	games := make([]Game, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			play := newPlayer()
			for i := next.Add(1) - 1; i < int64(count); i = next.Add(1) - 1 {
				games[i] = play(rand.New(rand.NewPCG(uint64(len(batches)), uint64(i))))
			}
		})
	}
	workers.Wait()
	data, err := json.Marshal(games)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, fmt.Sprintf("%05d.json", len(batches))), data, 0o644)
}

// Games returns all that [Play] has put in a folder, the oldest first.
func Games(folder string) (games []Game, err error) {
	batches, err := batchesIn(folder)
	if err != nil {
		return nil, err
	}
	for _, name := range batches {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var batch []Game
		if err := json.Unmarshal(data, &batch); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		games = append(games, batch...)
	}
	if len(games) == 0 {
		return nil, fmt.Errorf("%s holds no games", folder)
	}
	return games, nil
}

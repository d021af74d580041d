// Package check plays somebody's whole 3x3 program through a terminal, as a person would, to find its faults.
//
// Each game is a fresh run. After each entry the boards that the program prints are compared with what the rules
// give. Whatever fits neither the rules nor a known kind of fault is a doubt, and a doubt allows no verdict.
package check

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	mostAtOnce = 32 // runs, of which most only wait
	mostTime   = 15 * time.Minute
)

// An Opponent is who makes the moves that the first person does not.
type Opponent string

// The opponents.
const (
	Person   Opponent = "person"
	Computer Opponent = "computer"
)

// A Config says what to check.
type Config struct {
	Command  []string
	Answers  []string      // to type before the first move
	Keys     *Keys         // or nil, to find them by trying
	Opponent Opponent      // or "", likewise
	Time     time.Duration // after which a program that is still at work on one entry hangs
	Patience time.Duration // after which one that is silent, and not at work, has no more to say
	Progress func(runs int)
}

// A Report is what a check has found.
type Report struct {
	Keys      Keys
	Opponent  Opponent
	Runs      int
	Faults    []Fault // of each kind, the one with the fewest lines to type
	ByChance  bool    // the computer answered one position in two ways
	Exhausted bool    // every game against it was played
	Tried     map[Kind]bool
}

// Unbeatable reports whether the computer cannot be beaten, and whether that is known.
func (r Report) Unbeatable() (unbeatable, known bool) {
	if r.fault(Beatable) != nil {
		return false, true
	}
	return true, r.Exhausted && !r.ByChance
}

func (r Report) fault(kind Kind) *Fault {
	if i := slices.IndexFunc(r.Faults, func(f Fault) bool { return f.Kind == kind }); i >= 0 {
		return &r.Faults[i]
	}
	return nil
}

type checker struct {
	Config
	habits
	processors chan struct{} // a run holds one of these until it is seen to sleep

	mu     sync.Mutex
	report Report
}

// Run checks a program. It fails with a [Doubt] if it cannot follow it.
func Run(ctx context.Context, config Config) (Report, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, mostTime, errors.New("the check is not done after "+mostTime.String()))
	defer cancel()
	c := &checker{Config: config, processors: make(chan struct{}, 2*runtime.GOMAXPROCS(0))}
	c.report.Tried = map[Kind]bool{}
	if err := c.discover(ctx); err != nil {
		return Report{}, err
	}
	c.report.Keys, c.report.Opponent = c.keys, c.opponent
	playGames := c.playBothSides
	if c.opponent == Computer {
		playGames = c.walk
	}
	if err := playGames(ctx); err != nil {
		return Report{}, err
	}
	// A program that has followed so many games is read rightly, so their faults stand even if this ends in doubt.
	err := c.tryBadEntries(ctx)
	if _, doubted := errors.AsType[*Doubt](err); err != nil && (!doubted || c.report.Faults == nil) {
		return Report{}, err
	}
	slices.SortFunc(c.report.Faults, func(a, b Fault) int { return cmp.Compare(a.Kind.rank(), b.Kind.rank()) })
	return c.report, nil
}

// each does something for every item, in parallel, until one fails.
func each[T any](ctx context.Context, items []T, do func(context.Context, T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(mostAtOnce)
	for _, item := range items {
		group.Go(func() error { return do(ctx, item) })
	}
	return group.Wait()
}

// keep notes err if it is a fault, and otherwise returns it.
func (c *checker) keep(err error) error {
	found, isFault := errors.AsType[*Fault](err)
	if !isFault {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch known := c.report.fault(found.Kind); {
	case known == nil:
		c.report.Faults = append(c.report.Faults, *found)
	case cmp.Or(len(found.Typed)-len(known.Typed), slices.Compare(found.Typed, known.Typed)) < 0:
		*known = *found
	}
	return nil
}

// tried notes that the program has had the chance to show some kinds of fault.
func (c *checker) tried(kinds ...Kind) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, kind := range kinds {
		c.report.Tried[kind] = true
	}
}

// hangs reports whether the program has hung, after which further games may each take all of its time.
func (c *checker) hangs() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.report.fault(Hang) != nil
}

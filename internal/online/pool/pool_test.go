package pool

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, on which a job takes exactly the time that it says.

// A ledger is a pool that notes who has each turn.
type ledger struct {
	*Pool
	ctx  context.Context
	jobs sync.WaitGroup

	mu    sync.Mutex
	turns []string
}

func inBubble(t *testing.T, processors int, test func(*ledger)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		l := &ledger{Pool: New(processors), ctx: ctx}
		test(l)
		cancel()
		l.jobs.Wait()
		if l.running != 0 || len(l.waiting) != 0 || len(l.queues) != 0 {
			t.Errorf("%d running, %d waiting and %d queues are left", l.running, len(l.waiting), len(l.queues))
		}
	})
}

// run does a job that needs some turns, and returns how long that took.
func (l *ledger) run(name string, job Job, turns int) time.Duration {
	began := time.Now()
	_ = l.Do(l.ctx, job, func(ctx context.Context, turn *Turn) {
		for ; turns > 0; turns-- {
			turn.Yield()
			if ctx.Err() != nil {
				return
			}
			l.mu.Lock()
			l.turns = append(l.turns, name)
			l.mu.Unlock()
			time.Sleep(turnTime)
		}
	})
	return time.Since(began)
}

// hog starts some jobs that never end by themselves.
func (l *ledger) hog(name, visitor, kind string, count int) {
	for range count {
		l.jobs.Go(func() { l.run(name, Job{visitor, kind, time.Hour}, 1<<30) })
		synctest.Wait()
	}
}

// watch returns who has the next few turns.
func (l *ledger) watch(turns int) string {
	synctest.Wait()
	l.mu.Lock()
	l.turns = nil
	l.mu.Unlock()
	time.Sleep(time.Duration(turns) * turnTime)
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Join(l.turns, "")
}

func TestVisitorsTakeTurnsHoweverMuchTheyAsk(t *testing.T) {
	inBubble(t, 1, func(l *ledger) {
		l.hog("g", "greedy", "move", 16)
		l.hog("a", "ann", "move", 1)
		l.hog("b", "bob", "review", 1)
		if got := l.watch(9); got != "abgabgabg" {
			t.Error(got)
		}
	})
}

func TestAVisitorsKindsOfWorkTakeTurns(t *testing.T) {
	inBubble(t, 1, func(l *ledger) {
		l.hog("r", "class", "review", 30)
		l.hog("h", "class", "hint", 1)
		l.hog("a", "ann", "move", 1)
		if got := l.watch(8); strings.Count(got, "a") != 4 || strings.Count(got, "r") != 2 {
			t.Error(got)
		}
	})
}

func TestWhatIsQuickNeverWaitsBehindWhatIsSlow(t *testing.T) {
	for _, tc := range []struct {
		name        string
		job         Job
		turns, most int
	}{
		{"another visitor's move", Job{"ann", "move", time.Second}, 1, 2},
		{"a card in the same class", Job{"class", "lesson", time.Second}, 1, 2},
		{"a short review behind long ones", Job{"class", "review", time.Second}, 8, 17},
	} {
		inBubble(t, 1, func(l *ledger) {
			l.hog("r", "class", "review", 30)
			l.hog("h", "class", "hint", 30)
			time.Sleep(2 * time.Second)
			if took := l.run("q", tc.job, tc.turns); took > time.Duration(tc.most)*turnTime {
				t.Errorf("%s took %v", tc.name, took)
			}
		})
	}
}

func TestLongJobsOfOneKindTakeTurns(t *testing.T) {
	inBubble(t, 1, func(l *ledger) {
		for _, name := range []string{"a", "b", "c"} {
			l.hog(name, "class", "review", 1)
		}
		want := strings.Repeat("a", 9) + strings.Repeat("b", 10) + strings.Repeat("c", 10) + "abcabc"
		if got := l.watch(len(want)); got != want {
			t.Error(got)
		}
	})
}

func TestNoMoreRunThanThereAreProcessors(t *testing.T) {
	inBubble(t, 3, func(l *ledger) {
		l.hog("r", "class", "review", 10)
		if got := l.watch(100); len(got) != 300 {
			t.Error(len(got), "turns")
		}
	})
}

func TestAJobEndsAtItsLimitEvenWhileItWaits(t *testing.T) {
	inBubble(t, 1, func(l *ledger) {
		l.hog("r", "class", "review", 50)
		time.Sleep(2 * time.Second)
		const limit = 100 * time.Millisecond
		if took := l.run("p", Job{"class", "review", limit}, 1<<30); took < limit || took > limit+2*turnTime {
			t.Error(took)
		}
	})
}

func TestJobsPastTheMostWaitUnbegun(t *testing.T) {
	inBubble(t, 1, func(l *ledger) {
		l.hog("r", "class", "review", mostBegun)
		ctx, cancel := context.WithTimeout(l.ctx, 5*time.Second)
		defer cancel()
		err := l.Do(ctx, Job{"class", "review", time.Second}, func(context.Context, *Turn) { t.Error("it began") })
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Error(err)
		}
	})
}

func TestAVisitorCannotQueueWithoutEnd(t *testing.T) {
	inBubble(t, 1, func(l *ledger) {
		l.hog("greedy", "ann", "move", mostQueued)
		for job, want := range map[Job]error{
			{"ann", "move", time.Hour}: ErrCrowded,
			{"ann", "hint", time.Hour}: nil,
			{"bob", "move", time.Hour}: nil,
		} {
			if err := l.Do(l.ctx, job, func(context.Context, *Turn) {}); !errors.Is(err, want) {
				t.Errorf("%v: %v", job, err)
			}
		}
	})
}

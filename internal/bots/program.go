package bots

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots/child"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

const (
	// grace is how much longer than its time a program may take, and startUp how much longer again
	// for the first answer of a process.
	grace   = 250 * time.Millisecond
	startUp = 2 * time.Second
	// parting is how long a program has to go by itself.
	parting = 200 * time.Millisecond
)

// ErrStrayed reports a program that, led through a game again, did not make the same moves.
var ErrStrayed = errors.New("the program answered one position in two ways")

// A program is the [match.Mover] for another program. Whatever goes wrong, the process ends, and the
// next question starts another.
type program struct {
	entry
	name   string
	limit  time.Duration
	life   context.Context
	strict bool

	mu       sync.Mutex
	process  *child.Process // nil until needed
	known    game.Game      // as far as the process has heard, with its own last move
	answered time.Time
	proven   bool     // it has made a move, or otherwise shown that it can start
	notes    []string // of a process that has forfeited
	hint     string   // on its last answer, if that was illegal
}

// Move implements [match.Mover].
func (p *program) Move(ctx context.Context, g game.Game) (match.Answer, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.life, cancel)()
	if err := cmp.Or(ctx.Err(), p.life.Err()); err != nil {
		return match.Answer{}, err
	}
	switch {
	case p.memory == toldEachTurn, p.follows(g): // the process can go on
	case p.memory == toldAtFirst:
		p.stop(parting)
	default:
		p.stop(0)
	}
	cell, err := p.ask(ctx, g)
	if err == nil || p.process == nil {
		return match.Answer{Cell: cell}, err
	}
	process := p.process
	p.stop(0)
	fault, isFault := errors.AsType[child.Fault](err)
	if !isFault {
		return match.Answer{}, err
	}
	if !p.proven && process.Failed() {
		if err := p.tryStarting(); err != nil {
			return match.Answer{}, err
		}
	}
	forfeit := p.forfeit(fault, g.Position(), process.LastWords())
	p.notes = process.Notes()
	return match.Answer{Forfeit: forfeit}, nil
}

// tryStarting fails if the program does so before it is asked anything, which is no way of losing a game.
func (p *program) tryStarting() error {
	const patience = startUp / 2
	process, err := child.Start(p.words)
	if err != nil {
		return fmt.Errorf("cannot start %s: %w", p.name, err)
	}
	ended := process.AwaitExit(patience)
	process.Stop("", 0)
	if ended && process.Failed() {
		said := strings.Join(process.LastWords(), " ")
		return fmt.Errorf("cannot start %s: it fails before it is asked anything, and writes %q", p.name, said)
	}
	p.proven = true
	return nil
}

// Notes implements [noter].
func (p *program) Notes() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	notes := p.notes
	p.notes = nil
	if p.process != nil {
		notes = append(notes, p.process.Notes()...)
	}
	return notes
}

// follows reports whether g is the game that the process knows, and one move more.
func (p *program) follows(g game.Game) bool {
	before, ok := g.Undo()
	return ok && before.Start() == p.known.Start() && slices.Equal(before.Moves(), p.known.Moves())
}

func (p *program) ask(ctx context.Context, g game.Game) (game.Cell, error) {
	if p.process == nil && p.memory == followsMoves && len(g.Moves()) >= 2 {
		if err := p.leadUpTo(ctx, g); err != nil {
			return 0, err
		}
	}
	first := p.process == nil
	if first {
		if err := p.start(ctx, g.Start().Rules()); err != nil {
			return 0, err
		}
	}
	limit := p.allowance(first)
	time.Sleep(time.Until(p.answered.Add(p.breather)))
	answer, err := p.process.Ask(ctx, p.question(g, first, p.limit), limit, p.aside)
	if err == nil && p.confirm != nil && p.confirm(answer) != "" {
		answer, err = p.process.Ask(ctx, p.confirm(answer), limit, p.aside)
	}
	p.answered = time.Now()
	if err != nil {
		return 0, err
	}
	cell := p.cell(g.Start().Rules(), answer)
	p.known, err = g.Play(cell)
	if err != nil {
		if p.misread != nil {
			p.hint = p.misread(g.Position(), answer)
		}
		return 0, p.illegal(ctx, g.Start().Rules(), answer, err)
	}
	p.proven = true
	return cell, nil
}

// allowance returns how long an answer may take.
func (p *program) allowance(first bool) time.Duration {
	limit := p.limit
	if !p.strict {
		limit += grace
	}
	switch {
	case !first:
		return limit
	case p.strict && p.strictFirst > 0:
		return max(limit, p.strictFirst)
	}
	return limit + startUp
}

// leadUpTo has a program that cannot be told a position play the game so far again.
func (p *program) leadUpTo(ctx context.Context, g game.Game) error {
	own, _ := g.Undo()
	before, _ := own.Undo()
	cell, err := p.ask(ctx, before)
	if err == nil && cell != own.LastMove() {
		return ErrStrayed
	}
	return err
}

func (p *program) start(ctx context.Context, rules game.Rules) (err error) {
	p.process, err = child.Start(p.words)
	if err != nil {
		return fmt.Errorf("cannot start %s: %w", p.name, err)
	}
	if p.greeting == nil {
		return nil
	}
	answer, err := p.process.Ask(ctx, p.greeting(rules), p.limit+2*startUp, p.aside)
	if err != nil {
		return err
	}
	word, _, _ := strings.Cut(strings.ToUpper(answer), " ")
	switch word {
	case "OK":
		return nil
	case "ERROR", "UNKNOWN":
		return fmt.Errorf("%s does not play on %s: it says %q", p.name, rules.Board(), text.Shorten(answer, 80))
	}
	return child.Fault(fmt.Sprintf("answered %q in place of OK", text.Shorten(answer, 40)))
}

// illegal words the fault of an answer that is no legal move.
func (p *program) illegal(ctx context.Context, rules game.Rules, answer string, refusal error) child.Fault {
	cell := p.cell(rules, answer)
	answer = text.Shorten(answer, 40)
	switch {
	case p.process.Floods(ctx):
		return child.Fault(fmt.Sprintf("flooded its output, with lines such as %q", answer))
	case cell == 0:
		return child.Fault(fmt.Sprintf(
			"made an illegal move: %q is no cell of the board; an answer is %s, and notes go to standard error",
			answer, p.form))
	}
	named := strconv.Quote(answer)
	if name := rules.CellName(cell); !strings.EqualFold(name, answer) {
		named += ", which is " + name
	}
	return child.Fault(fmt.Sprintf("made an illegal move, %s: %v", named, errors.Unwrap(refusal)))
}

func (p *program) forfeit(fault child.Fault, at game.Position, lastWords []string) string {
	message := strings.TrimSpace(fmt.Sprintf("%s forfeits: it %s. %s", p.name, fault, p.hint))
	p.hint = ""
	if n := len(lastWords); n > 2 { // a traceback ends with its cause, and a small window shows only the start of this
		message += fmt.Sprintf(" It last wrote %q.", lastWords[n-1])
	}
	message += fmt.Sprintf("\nThe position was %s, with %s to move.", at, words.Mark(at.Turn()))
	if lastWords != nil {
		message += "\nIts standard error ended with:" + Quoted(lastWords)
	}
	return message
}

func (p *program) stop(patience time.Duration) {
	if p.process != nil {
		p.process.Stop(p.farewell, patience)
		p.process = nil
	}
}

func (p *program) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop(parting)
}

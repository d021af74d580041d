package tui

import (
	"context"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// play is the screen on which a game is played.
type play struct {
	*model
	stage stage
	table match.Table
	seen  match.View
	scene scene.Scene // of what was seen

	cursor      cursor
	message     string // until the next change
	notice      string // until the player next acts
	confirming  string // the key that ends the game, once it has been pressed once
	showResults bool
	results     coach.Results
	frame       int       // of the spinner
	origin      *studying // the study board that this practice game is from, or nil
	studying    *studying // the last review, with its variations

	awaiting, hinting, analysing, spinning task
}

func newPlay(m *model, table match.Table) *play {
	m.Table = table
	board := scene.BoardToPlay(table.View().Record.Game, false)
	return &play{
		model:  m,
		table:  table,
		notice: m.takeNote(),
		cursor: newCursor(board),
	}
}

func (p *play) enter() tea.Cmd { return p.refresh() }

// leave stops all work for this screen, and shows another.
func (p *play) leave(next screen) tea.Cmd {
	for _, t := range []*task{&p.awaiting, &p.hinting, &p.analysing, &p.spinning} {
		t.stop()
	}
	return p.show(next)
}

// refresh takes in what has changed at the table, and waits for more.
func (p *play) refresh() tea.Cmd {
	now := p.table.View()
	for _, notice := range now.Notices[len(p.seen.Notices):] {
		p.notice = strings.TrimSpace(p.notice + "\n" + notice.Text)
	}
	if now.Version != p.seen.Version {
		p.message = ""
		p.confirming = ""
		p.cursor.chosen = -1
		p.hinting.stop()
	}
	if p.seen.Waiting() && p.seen.Remote() && !now.Waiting() {
		p.notice = "" // it was about the link
	}
	next := scene.Of(now, p.Naming.Keypad)
	switch news := scene.News(p.seen, now); {
	case news != "" && !next.Offers(scene.Accept): // two changes can come as one, and neither may hide the other
		p.message = strings.TrimSpace(news + " " + next.Situation)
	case news != "", next.Situation != p.scene.Situation:
		p.message = news
	}
	if now.Round != p.seen.Round && p.seen.Remote() {
		p.comeBack()
	}
	if now.Rules() != p.seen.Rules() {
		p.cursor = newCursor(next.Board)
	}
	p.seen = now
	p.scene = next
	p.cursor.settle(next.Board)
	return tea.Batch(p.await(), p.analyse(), p.spin())
}

// comeBack closes any screen that lies over the game.
func (p *play) comeBack() {
	if p.studying != nil {
		p.studying.stop()
	}
	p.screen = p
}

func (p *play) await() tea.Cmd {
	seen, table := p.seen, p.table
	return p.awaiting.start(p.ctx, func(ctx context.Context) sequel {
		// An answer that comes in no time is hard to follow.
		switch {
		case !seen.MoversTurn():
		case seen.Player(seen.Turn().Other()).IsMover():
			pause(ctx, 500*time.Millisecond)
		case len(seen.Position().LegalMoves()) <= 16:
			pause(ctx, 200*time.Millisecond)
		}
		if err := table.Await(ctx, seen); err != nil {
			return func() tea.Cmd {
				p.failure = err
				return tea.Quit
			}
		}
		return p.refresh
	})
}

// spin keeps the spinner turning while the computer thinks, and only then.
func (p *play) spin() tea.Cmd {
	p.spinning.stop()
	if !p.scene.Thinking {
		return nil
	}
	return p.spinning.start(p.ctx, func(ctx context.Context) sequel {
		pause(ctx, 120*time.Millisecond)
		return func() tea.Cmd {
			p.frame++
			return p.spin()
		}
	})
}

func (p *play) analyse() tea.Cmd {
	p.analysing.stop()
	if !p.showResults || p.seen.Advisable() != nil || p.hasResults() {
		return nil
	}
	position := p.seen.Position()
	return p.analysing.start(p.ctx, func(ctx context.Context) sequel {
		results := p.Coach.Results(ctx, position)
		return func() tea.Cmd {
			p.results = results
			return nil
		}
	})
}

func (p *play) hasResults() bool {
	return p.results.Moves != nil && p.results.Position == p.seen.Position()
}

func (p *play) hint() tea.Cmd {
	if err := p.seen.Advisable(); err != nil {
		return p.refuse(err)
	}
	p.message = "Looking for a good move" + p.look.ellipsis
	position := p.seen.Position()
	return p.hinting.start(p.ctx, func(ctx context.Context) sequel {
		hint, err := p.Coach.Hint(ctx, position)
		return func() tea.Cmd {
			if err != nil {
				return p.refuse(err)
			}
			p.cursor = cursorOn(hint.Cell)
			p.message = leadFirst(hint.Text)
			return nil
		}
	})
}

// do acts at the table. A server may be slow, so the screen does not wait for one.
func (p *play) do(a match.Action) tea.Cmd {
	if !p.seen.Remote() {
		return p.done(p.table.Do(p.ctx, a))
	}
	return func() tea.Msg {
		err := p.table.Do(p.ctx, a)
		return sequel(func() tea.Cmd { return p.done(err) })
	}
}

func (p *play) done(err error) tea.Cmd {
	if err != nil {
		return tea.Batch(p.refresh(), p.refuse(err)) // in that order, since a change clears the message
	}
	p.notice = ""
	return p.refresh()
}

func (p *play) refuse(err error) tea.Cmd {
	p.message = words.Refusal(err, p.labels(p.seen.Position())) + "."
	return nil
}

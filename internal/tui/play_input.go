package tui

import (
	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

// verbKeys are the keys that just act at the table.
var verbKeys = map[string]match.Verb{"u": match.Undo, "y": match.Redo, "d": match.Draw, "r": match.Rematch, "x": match.Decline}

func (p *play) update(msg tea.Msg) tea.Cmd {
	if p.seen.Waiting() {
		if msg, ok := msg.(tea.KeyPressMsg); ok && keyOf(msg) == "q" {
			return tea.Quit
		}
		return nil
	}
	if x, y, ok := clickOf(msg); ok {
		if c := p.stage.cellAt(x, y); c != 0 {
			return p.move(c)
		}
	}
	if msg, ok := msg.(tea.KeyPressMsg); ok {
		return p.press(keyOf(msg))
	}
	return nil
}

func (p *play) press(key string) tea.Cmd {
	confirmed := p.resigning
	p.resigning = false
	if (key == "x" || key == "o") && p.seen.Offer.By == game.None {
		p.message = "To place your mark, choose a tile with the arrows and Enter, or click it."
		return nil
	}
	if verb, ok := verbKeys[key]; ok {
		return p.do(match.Action{Verb: verb})
	}
	switch key {
	case "enter", "space":
		return p.move(p.cursor)
	case "g":
		if confirmed || p.seen.Over() {
			return p.do(match.Action{Verb: match.Resign})
		}
		p.resigning = true
	case "t":
		return p.hint()
	case "e":
		if p.seen.Remote() {
			return p.refuse(p.seen.Advisable())
		}
		p.showResults, p.message = !p.showResults, ""
		return p.analyse()
	case "v":
		return p.review()
	case "n":
		if p.seen.Remote() {
			return nil // it would walk out on a friend
		}
		p.Players = [2]match.Player{p.seen.Player(game.X), p.seen.Player(game.O)}
		p.Start = p.seen.Record.Game.Start()
		return p.leave(newStart(p.model))
	case "?":
		return p.leave(&help{model: p.model, back: p, rules: p.seen.Rules()})
	case "q":
		return tea.Quit
	default:
		return p.point(key)
	}
	return nil
}

// point plays a digit, or moves the cursor.
func (p *play) point(key string) tea.Cmd {
	labels := p.labels(p.seen.Position())
	if len(key) == 1 && key >= "0" && key <= "9" {
		if !labels.Digits() {
			p.message = "On this board, use the arrows and Enter, or click."
			return nil
		}
		c, err := labels.Parse(key)
		if err != nil {
			return p.refuse(err)
		}
		return p.move(c)
	}
	dx, dy := arrow(key)
	column, row := p.scene.Board.Locate(p.cursor)
	if c := p.scene.Board.At(column+dx, row+dy).Tile; c != 0 {
		p.cursor = c
	}
	return nil
}

func (p *play) move(c game.Cell) tea.Cmd {
	p.cursor = c
	return p.do(match.Action{Verb: match.Move, Cell: c})
}

func (p *play) review() tea.Cmd {
	if err := p.seen.Reviewable(); err != nil {
		return p.refuse(err)
	}
	if p.seen.Record.Game.LastMove() == 0 {
		p.message = "There are no moves to review."
		return nil
	}
	return p.leave(newReview(p))
}

package tui

import (
	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

// verbKeys are the keys that just act at the table.
var verbKeys = map[string]match.Verb{"u": match.Undo, "y": match.Redo, "d": match.Draw, "g": match.Resign, "r": match.Rematch, "x": match.Decline}

func (p *play) update(msg tea.Msg) tea.Cmd {
	if p.seen.Waiting() {
		if commandOf(keyIn(msg)) == "q" {
			return tea.Quit
		}
		return nil
	}
	if x, y, ok := clickOf(msg); ok {
		if c := p.stage.cellAt(x, y); c != 0 {
			return p.move(c)
		}
	}
	if over, ok := msg.(tea.MouseMotionMsg); ok {
		if c := p.stage.cellAt(over.X, over.Y); c != 0 && p.scene.Board.Cell(c).Preview != "" && p.cursor.typed == "" {
			p.cursor = cursorOn(c)
		}
	}
	for _, key := range keysIn(msg, p.scene.Board) {
		if !p.cursor.spell(key, p.scene.Board) {
			return p.press(commandOf(key))
		}
		p.message, p.confirming = "", ""
	}
	return nil
}

func (p *play) press(key string) tea.Cmd {
	confirmed := p.confirming == key
	if p.confirming = ""; !confirmed && p.ends(key) {
		p.confirming = key
		return nil
	}
	if (key == "x" || key == "o") && p.seen.Offer.By == game.None {
		p.message = "To place your mark, choose a tile with the arrows and Enter, or click it."
		return nil
	}
	if verb, ok := verbKeys[key]; ok {
		return p.do(match.Action{Verb: verb})
	}
	switch key {
	case "enter", "space":
		return p.moveOrSay(p.cursor.take(p.seen.Position(), p.labels(p.seen.Position())))
	case "esc", "backspace":
		p.cursor.chosen, p.message = -1, ""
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
		if next, ready := p.seen.NextLevel(); ready {
			p.Players[p.seen.Record.Status().Winner().Other()-game.X] = next
		}
		p.Start = p.seen.Record.Game.Start()
		return p.leave(newStart(p.model))
	case "q":
		return tea.Quit
	default:
		return p.point(key)
	}
	return nil
}

// ends reports whether a key would end a game that could still be won, with nobody else to agree.
func (p *play) ends(key string) bool {
	return !p.seen.Over() && (key == "g" || key == "d" && p.seen.Rules().Endless() && !p.seen.Apart())
}

// point takes a digit, or moves the cursor.
func (p *play) point(key string) tea.Cmd {
	if isDigit(key) {
		return p.digit(key)
	}
	if p.cursor.steer(key, p.scene.Board) && p.scene.Board.Groups != nil {
		p.message = "" // it would hide where the cell sends
	}
	return nil
}

func (p *play) digit(key string) tea.Cmd {
	switch {
	case p.seen.Over():
		return p.refuse(game.ErrOver)
	case !p.seen.MyTurn() && !p.seen.Watching():
		return p.refuse(match.ErrNotYourTurn)
	}
	return p.moveOrSay(p.cursor.digit(key, p.scene.Board, p.seen.Position(), p.labels(p.seen.Position())))
}

func (p *play) moveOrSay(c game.Cell, message string) tea.Cmd {
	if p.message = message; c == 0 {
		return nil
	}
	return p.move(c)
}

func (p *play) move(c game.Cell) tea.Cmd {
	if p.cursor.typed = ""; p.cursor.mayRest(p.scene.Board, p.scene.Board.Cell(c)) {
		p.cursor.cell = c
	}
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

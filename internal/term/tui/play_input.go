package tui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// verbKeys are the keys that just act at the table.
var verbKeys = map[string]match.Verb{
	"u": match.Undo,
	"y": match.Redo,
	"d": match.Draw,
	"g": match.Resign,
	"r": match.Rematch,
	"x": match.Decline,
}

// offerKeys are those that ask for consent, and give it.
var offerKeys = map[match.Verb]string{match.Undo: "u", match.Draw: "d", match.Rematch: "r"}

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
	if p.cursor.spell(msg, p.scene.Board) {
		p.message = ""
		p.confirming = ""
	} else if key := keyIn(msg); key != "" {
		return p.press(commandOf(key))
	}
	return nil
}

func (p *play) press(key string) tea.Cmd {
	key = p.answering(key)
	confirmed := p.confirming == key
	p.confirming = ""
	if !confirmed && p.ends(key) {
		p.confirming = key
		return nil
	}
	if (key == "x" || key == "o") && p.seen.Offer.By == game.None && !p.seen.Watching() {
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
		if key == "esc" && p.origin != nil && p.cursor.chosen < 0 {
			return p.leave(p.origin)
		}
		p.cursor.chosen = -1
		p.message = ""
	case "t":
		return p.hint()
	case "e":
		if p.seen.Remote() {
			return p.refuse(p.seen.Advisable())
		}
		p.showResults = !p.showResults
		p.message = ""
		return p.analyse()
	case "v":
		return p.review()
	case "n":
		if p.seen.Remote() {
			return p.propose()
		}
		p.Players = p.seen.NextPlayers()
		p.Start = p.seen.Record.Game.Start()
		return p.leave(newStart(p.model))
	case "q":
		return tea.Quit
	default:
		return p.point(key)
	}
	return nil
}

// answering turns y and n into the keys that answer the open question, if there is one.
func (p *play) answering(key string) string {
	switch {
	case key == "y" && p.confirming != "":
		return p.confirming
	case key == "y" && p.seen.Asked():
		return offerKeys[p.seen.Offer.Verb]
	case key == "n" && p.seen.Asked():
		return "x"
	case key == "n" && p.confirming != "":
		return "esc"
	}
	return key
}

// ends reports whether a key would end a game that could still be won, with nobody else to agree.
func (p *play) ends(key string) bool {
	drawsAlone := key == "d" && p.seen.Rules().Endless() && !p.seen.Apart()
	return !p.seen.Over() && !p.seen.Watching() && (key == "g" || drawsAlone)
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
	case p.showsRanks() && p.scene.Board.Groups != nil: // a digit plays where it is seen
		for _, m := range p.results.Moves {
			if _, rank := p.results.Label(m.Cell); rank > 0 && strconv.Itoa(rank) == key {
				return p.move(m.Cell)
			}
		}
		return p.moveOrSay(0, "No cell shows "+key+": choose one with the arrows and Enter.")
	}
	return p.moveOrSay(p.cursor.digit(key, p.scene.Board, p.seen.Position(), p.labels(p.seen.Position())))
}

func (p *play) moveOrSay(c game.Cell, message string) tea.Cmd {
	p.message = message
	if c == 0 {
		return nil
	}
	return p.move(c)
}

func (p *play) move(c game.Cell) tea.Cmd {
	p.cursor.typed = ""
	if p.cursor.mayRest(p.scene.Board, p.scene.Board.Cell(c)) {
		p.cursor.cell = c
	}
	return p.do(match.Action{Verb: match.Move, Cell: c})
}

// propose stands in for the start screen, which would walk out on a friend.
func (p *play) propose() tea.Cmd {
	if p.scene.Offers(scene.Propose) {
		return p.show(newProposal(p))
	}
	return p.refuse(p.seen.CheckApart(match.Action{Verb: match.Rematch}))
}

func (p *play) review() tea.Cmd {
	if err := p.seen.Reviewable(); err != nil {
		return p.refuse(err)
	}
	if p.seen.Record.Game.LastMove() == 0 {
		p.message = "There are no moves to review."
		return nil
	}
	if p.studying == nil || p.studying.board.Record.String() != p.seen.Record.String() {
		p.studying = reviewOf(p)
	}
	p.Players = p.seen.NextPlayers() // for a game from the study board
	p.message = ""
	if p.seen.Remote() { // the table is still watched, for a friend's request
		return p.show(p.studying)
	}
	return p.leave(p.studying)
}

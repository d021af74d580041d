package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/words"
)

func (p *play) view(window size) (string, size) {
	if p.seen.Waiting() {
		return p.invitation(window), size{}
	}
	position := p.seen.Position()
	b := board{position: position, labels: p.labels(position), last: p.seen.Record.Game.LastMove()}
	if !p.seen.Over() {
		b.cursor = p.cursor
	}
	if p.showResults && p.hasResults() && !p.seen.Over() {
		b.notes = map[game.Cell]string{}
		for _, m := range p.results.Moves {
			b.notes[m.Cell] = p.results.Label(m.Cell)
		}
	}
	return p.stage.view(scene{b, p.scoreboard, p.scoreline, p.text(), p.keys()}, &p.look, window)
}

func (p *play) text() string {
	status := p.seen.Summary()
	if p.seen.ComputersTurn() {
		status = p.seen.Name(p.seen.Turn()) + " is thinking " + p.look.spinner[p.frame%len(p.look.spinner)]
	}
	if p.seen.Remote() && p.seen.MyTurn() {
		status = "Your turn, " + p.seen.Name(p.seen.Seat) + "."
	}
	lines := []string{strong.on(status), p.remark(), p.notice}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// remark returns the most pressing thing to say under the status.
func (p *play) remark() string {
	v, last := p.seen, p.seen.Record.Game.LastMove()
	switch {
	case p.resigning:
		return "Press g again to resign."
	case p.message != "":
		return p.message
	case v.Asked():
		return v.Situation() + " Press " + map[match.Verb]string{match.Undo: "u", match.Rematch: "r"}[v.Offer.Verb] + " to agree, or x to say no."
	case v.Situation() != "":
		return v.Situation()
	case v.Remote() && v.Seat == game.None:
		return words.Watching
	case v.Over() && v.Record.Practice:
		return "This was practice, so the score stands. Press r for a rematch."
	case v.Over():
		return "Press r for a rematch, or v to review."
	case v.DrawInSight():
		return words.NoLineLeft + " Press d to call it a draw."
	case p.showResults && p.hasResults():
		return coach.Outlook(p.results.Value) + "\n" + p.results.Legend()
	case p.showResults && v.MyTurn():
		return "Working out the results" + p.look.ellipsis
	case last != 0:
		return fmt.Sprintf("%s played %s.", v.Name(v.Position().At(last)), p.labels(v.Position()).Name(last))
	}
	return words.Goal(v.Position().Rules())
}

// seat returns a player's mark and name, with a pointer if it is their turn.
func (p *play) seat(m game.Mark, width int) string {
	pointer, name := " ", ink{}
	if p.seen.Turn() == m {
		pointer, name = p.look.pointer, strong
	}
	return inkOf(m).on(pointer+" "+words.Mark(m)) + " " + name.on(ansi.Truncate(p.seen.Name(m), width-4, p.look.ellipsis))
}

func (p *play) scoreboard(width int) []string {
	score, title := p.seen.Score, p.seen.Position().Rules().String()
	if p.seen.Record.Practice {
		title += ", practice"
	}
	const scoresWidth = 28
	row := func(label string, points int) string {
		return fmt.Sprintf("%s%3d", p.look.fit(label, scoresWidth-3), points)
	}
	return []string{
		strong.on("Tic Tac Toe"), quiet.on(p.look.fit(title, width)), "",
		row(p.seat(game.X, scoresWidth-3), score.X), row(p.seat(game.O, scoresWidth-3), score.O), row("    "+quiet.on("Draws"), score.Draws),
	}
}

func (p *play) scoreline(width int) string {
	score := p.seen.Score
	middle := fmt.Sprintf("   %d:%d  ", score.X, score.O)
	if score.Draws > 0 {
		middle = fmt.Sprintf("  %d:%d =%d  ", score.X, score.O, score.Draws)
	}
	room := width - len(middle)
	o := p.seat(game.O, max(room/2, room-ansi.StringWidth(p.seat(game.X, room))))
	return p.seat(game.X, room-ansi.StringWidth(o)) + middle + o
}

func (p *play) keys() []binding {
	if p.seen.Over() && p.seen.Remote() {
		return []binding{{"r", "rematch"}, {"v", "review"}, {"?", "help"}, {"q", "quit"}}
	}
	if p.seen.Over() {
		return []binding{{"r", "rematch"}, {"v", "review"}, {"u", "undo"}, {"n", "new game"}, {"?", "help"}, {"q", "quit"}}
	}
	keys := []binding{{"arrows", "move"}, {"enter", "play"}}
	if p.labels(p.seen.Position()).Digits() {
		keys = []binding{{"1-9", "play"}}
	}
	if p.seen.Remote() {
		return append(keys, []binding{{"u", "take back"}, {"g", "resign"}, {"?", "help"}, {"q", "quit"}}...)
	}
	return append(keys, []binding{
		{"u", "undo"}, {"y", "redo"}, {"t", "hint"}, {"e", "results"}, {"g", "resign"}, {"?", "help"}, {"q", "quit"},
	}...)
}

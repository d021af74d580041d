package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (p *play) view(window size) (string, size) {
	if p.seen.Waiting() {
		return p.invitation(window), size{}
	}
	b := newBoard(p.scene.Board)
	if !p.seen.Over() {
		b = p.cursor.on(b.Board)
	}
	if p.showResults && p.hasResults() && !p.seen.Over() {
		for _, m := range p.results.Moves {
			b.notes[m.Cell], b.ranks[m.Cell] = p.results.Label(m.Cell)
		}
	}
	return p.stage.view(spread{board: b, heading: p.scoreboard, byline: p.scoreline, text: p.text(), moves: p.scene.Moves, keys: keysFor(p.scene.Board, p.keys()...)}, &p.look, window)
}

func (p *play) text() string {
	status := p.scene.Status
	if p.scene.Thinking {
		status += " " + p.look.spinner[p.frame%len(p.look.spinner)]
	}
	lines := []string{strong.on(status), p.remark(), p.guide(), p.notice}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// guide says what the board shows of the next move. It makes way for advice.
func (p *play) guide() string {
	if b := p.scene.Board; p.message == "" && !p.showResults {
		return strings.TrimSpace(b.Guide + "\n" + b.Cell(p.cursor.cell).Preview)
	}
	return ""
}

// remark returns the most pressing thing to say under the status.
func (p *play) remark() string {
	v, s := p.seen, p.scene
	key := func(command string) string { return keyFor(command, s.Board) }
	switch {
	case p.cursor.typed != "":
		return p.cursor.echo(s.Board)
	case p.confirming != "":
		return "Press " + key(p.confirming) + " again " + map[string]string{"g": "to resign.", "d": "for a draw."}[p.confirming]
	case p.message != "":
		return p.message
	case s.Offers(scene.Accept):
		return s.Remark + " Press " + key(offerKeys[v.Offer.Verb]) + " to agree, or x to say no."
	case s.Situation != "", v.Watching():
	case v.Over() && v.Record.Practice:
		return "This was practice, so the score stands. Press " + key("r") + " for a rematch."
	case s.Ready != "":
		return s.Ready + " Press " + key("n") + " to meet it, or " + key("r") + " for a rematch."
	case v.Over():
		return "Press " + key("r") + " for a rematch, or v to review."
	case v.DrawInSight():
		return s.Remark + " Press " + key("d") + " to call it a draw."
	case p.showResults && p.hasResults():
		return p.results.Verdict() + "\n" + p.results.Legend(p.showsRanks())
	case p.showResults && v.MyTurn():
		return "Working out the results" + p.look.ellipsis
	}
	return s.Remark
}

// showsRanks reports whether the results are on cells that have room only for a rank.
func (p *play) showsRanks() bool {
	return p.showResults && p.hasResults() && p.stage.geometry.width < len("[~99]")
}

// seat returns a player's mark and name, with a pointer if it is their turn.
func (p *play) seat(s scene.Seat, width int) string {
	pointer, name := " ", ink{}
	if s.ToMove {
		pointer, name = p.look.pointer, strong
	}
	return inkOf(s.Mark).on(pointer+" "+words.Mark(s.Mark)) + " " + name.on(ansi.Truncate(s.Name, width-4, p.look.ellipsis))
}

func (p *play) scoreboard(width int) []string {
	x, o := p.scene.Seats[0], p.scene.Seats[1]
	const scoresWidth = 28
	row := func(label string, points int) string {
		return fmt.Sprintf("%s%3d", p.look.fit(label, scoresWidth-3), points)
	}
	return []string{
		strong.on("Tic Tac Toe"), quiet.on(p.look.fit(p.scene.Title, width)), "",
		row(p.seat(x, scoresWidth-3), x.Points), row(p.seat(o, scoresWidth-3), o.Points), row("    "+quiet.on("Draws"), p.scene.Draws),
	}
}

func (p *play) scoreline(width int) string {
	x, o := p.scene.Seats[0], p.scene.Seats[1]
	middle := fmt.Sprintf("   %d:%d  ", x.Points, o.Points)
	if p.scene.Draws > 0 {
		middle = fmt.Sprintf("  %d:%d =%d  ", x.Points, o.Points, p.scene.Draws)
	}
	room := width - len(middle)
	right := p.seat(o, max(room/2, room-ansi.StringWidth(p.seat(x, room))))
	return p.seat(x, room-ansi.StringWidth(right)) + middle + right
}

func (p *play) keys() []binding {
	if p.seen.Over() && p.seen.Remote() {
		return []binding{{"r", "rematch"}, {"v", "review"}, {"?", "help"}, {"q", "quit"}}
	}
	if p.seen.Over() {
		return []binding{{"r", "rematch"}, {"v", "review"}, {"u", "undo"}, {"n", "new game"}, {"?", "help"}, {"q", "quit"}}
	}
	keys := []binding{{"arrows", "move"}, {"enter", "play"}}
	if p.scene.Board.Groups == nil {
		keys[0] = binding{p.scene.Board.Cell(newCursor(p.scene.Board).cell).Name + "/arrows", "choose"}
	}
	if p.scene.Board.Digits {
		keys = []binding{{"1-9", "play"}}
	} else if p.scene.Board.Groups != nil {
		keys = append([]binding{{"1-9", map[bool]string{true: "board", false: "tile"}[p.cursor.group(p.scene.Board) < 0]}}, keys...)
	}
	if p.scene.Offers(scene.Draw) {
		keys = append(keys, binding{"d", "draw"})
	}
	if p.seen.Remote() {
		return append(keys, []binding{{"u", "take back"}, {"g", "resign"}, {"?", "help"}, {"q", "quit"}}...)
	}
	return append(keys, []binding{
		{"u", "undo"}, {"y", "redo"}, {"t", "hint"}, {"e", "results"}, {"g", "resign"}, {"?", "help"}, {"q", "quit"},
	}...)
}

func (p *play) guidebook() guidebook {
	keys := []binding{
		{"u", "undo, back to your own turn"},
		{"y", "redo"},
		{"t", "a hint, with its reason"},
		{"e", "show each free cell's result"},
		{"n", "new game, from the start screen"},
	}
	if p.seen.Remote() {
		keys = []binding{{"u", "ask to take back your move"}, {"y", "agree to a friend's request"}, {"x", "say no to one"}}
	}
	keys = append(keys, []binding{
		{"g", "resign"},
		{"d", "draw, where the rules allow one"},
		{"r", "rematch, with the marks swapped"},
		{"v", "review the game with the coach"},
		{"ctrl+z", "suspend"},
		{"q", "quit"},
	}...)
	return guidebook{"How to play", howToPlay(p.seen.Rules()), slices.Concat(boardKeys, keysFor(p.scene.Board, keys...))}
}

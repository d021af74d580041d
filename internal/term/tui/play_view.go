package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (p *play) view(window size) (string, size) {
	if p.seen.Waiting() {
		return p.invitation(window), size{}
	}
	b := newBoard(p.scene.Board)
	if !p.seen.Over() && !p.seen.Watching() {
		b = p.cursor.on(b.Board)
	}
	if p.showResults && p.hasResults() && !p.seen.Over() {
		for _, m := range p.results.Moves {
			b.notes[m.Cell], b.ranks[m.Cell] = p.results.Label(m.Cell)
		}
	}
	shown := spread{
		board:   b,
		heading: p.scoreboard,
		byline:  p.scoreline,
		text:    p.text(),
		moves:   p.scene.Moves,
		keys:    keysFor(p.scene.Board, p.keys()...),
	}
	return p.stage.view(shown, &p.look, window)
}

func (p *play) text() string {
	status := p.scene.Status
	if p.scene.Thinking {
		status += " " + p.look.spinner[p.frame%len(p.look.spinner)]
	}
	status = strings.TrimSpace(p.scene.Receipt + " " + status)
	lines := []string{strong.on(status), p.remark(), p.guide(), p.notice}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// guide says what the board shows of the next move. It makes way for advice.
func (p *play) guide() string {
	if p.message != "" || p.showResults {
		return ""
	}
	return guideAt(p.scene.Board, p.cursor.cell)
}

// guideAt gives a board's guide, and below it where a move on a cell would send.
func guideAt(b scene.Board, c game.Cell) string {
	return strings.TrimSpace(b.Guidance() + "\n" + b.Cell(c).Preview)
}

// remark returns the most pressing thing to say under the status.
func (p *play) remark() string {
	v, s := p.seen, p.scene
	key := func(command string) string { return keyFor(command, s.Board) }
	switch {
	case p.cursor.typed != "":
		return p.cursor.echo(s.Board)
	case p.confirming == "g":
		return fmt.Sprintf("Press %s again to resign.", key("g"))
	case p.confirming == "d":
		return strings.TrimSpace(fmt.Sprintf("%s Press %s again for a draw.", s.Question(scene.Draw), key("d")))
	case p.message != "":
		return p.message
	case s.Offers(scene.Accept):
		return fmt.Sprintf("%s Press %s to agree, or x to say no.", s.Remark, key(offerKeys[v.Offer.Verb]))
	case s.Situation != "", v.Watching():
	case v.Over() && v.Record.Practice:
		return fmt.Sprintf("This was practice, so the score stands. Press %s for a rematch.", key("r"))
	case s.Ready != "":
		return fmt.Sprintf("%s Press %s to meet it, or %s for a rematch.", s.Remark, key("n"), key("r"))
	case v.Over():
		return strings.TrimSpace(fmt.Sprintf("%s\nPress %s for a rematch, or v to review.", s.Rating, key("r")))
	case v.DrawInSight():
		return fmt.Sprintf("%s Press %s to call it a draw.", s.Remark, key("d"))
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
	pointer, nameInk := " ", ink{}
	if s.ToMove {
		pointer, nameInk = p.look.pointer, strong
	}
	mark := inkOf(s.Mark).on(pointer + " " + words.Mark(s.Mark))
	name := ansi.Truncate(s.Name, width-4, p.look.ellipsis)
	return mark + " " + nameInk.on(name)
}

func (p *play) scoreboard(width int) []string {
	x, o := p.scene.Seats[0], p.scene.Seats[1]
	const scoresWidth = 28
	row := func(label string, points int) string {
		return fmt.Sprintf("%s%3d", p.look.fit(label, scoresWidth-3), points)
	}
	return []string{
		strong.on("Tic Tac Toe"),
		quiet.on(p.look.fit(p.scene.Title, width)),
		"",
		row(p.seat(x, scoresWidth-3), x.Points),
		row(p.seat(o, scoresWidth-3), o.Points),
		row("    "+quiet.on("Draws"), p.scene.Draws),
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
	var keys []binding
	switch {
	case p.seen.Watching() && p.seen.Over():
		keys = []binding{{"v", "review"}}
	case p.seen.Watching():
	case p.seen.Over() && p.seen.Asked():
		keys = []binding{{"r", "agree"}, {"x", "say no"}, {"v", "review"}}
	case p.seen.Over() && p.seen.Remote():
		keys = []binding{{"r", "rematch"}, {"n", "other game"}, {"v", "review"}}
	case p.seen.Over():
		keys = []binding{{"r", "rematch"}, {"v", "review"}, {"u", "undo"}, {"n", "new game"}}
	default:
		keys = append(p.moveKeys(), p.actionKeys()...)
	}
	if p.origin != nil {
		keys = append(keys, binding{"esc", "study"})
	}
	return append(keys, binding{"?", "help"}, binding{"q", "quit"})
}

// moveKeys are those that choose a cell and play it.
func (p *play) moveKeys() []binding {
	b := p.scene.Board
	switch {
	case b.Digits:
		return []binding{{"1-9", "play"}}
	case b.Groups == nil:
		example := b.Cell(newCursor(b).cell).Name
		return []binding{{example + "/arrows", "choose"}, {"enter", "play"}}
	case p.cursor.group(b) < 0:
		return []binding{{"1-9", "board"}, {"arrows", "move"}, {"enter", "play"}}
	}
	return []binding{{"1-9", "tile"}, {"arrows", "move"}, {"enter", "play"}}
}

// actionKeys are those for what else can be done while the game goes on.
func (p *play) actionKeys() (keys []binding) {
	if p.scene.Offers(scene.Draw) {
		keys = append(keys, binding{"d", "draw"})
	}
	if p.seen.Remote() {
		keys = append(keys, binding{"u", "take back"})
	} else {
		keys = append(keys, []binding{{"u", "undo"}, {"y", "redo"}, {"t", "hint"}, {"e", "results"}}...)
	}
	return append(keys, binding{"g", "resign"})
}

func (p *play) guidebook() guidebook {
	if p.seen.Watching() {
		keys := []binding{{"v", "review the game, once it is over"}, {"ctrl+z", "suspend"}, {"q", "quit"}}
		return guidebook{"You are watching", p.seen.Rules().HowToPlay(), keysFor(p.scene.Board, keys...)}
	}
	keys := []binding{
		{"u", "undo, back to your own turn"},
		{"y", "redo"},
		{"t", "a hint, with its reason"},
		{"e", "show each free cell's result"},
		{"n", "new game, from the start screen"},
	}
	if p.seen.Remote() {
		keys = []binding{
			{"u", "ask to take back your move"},
			{"y", "agree to a friend's request"},
			{"x", "say no to one"},
			{"n", "after the game, propose another"},
		}
	}
	keys = append(keys, []binding{
		{"g", "resign"},
		{"d", "draw, where the rules allow one"},
		{"r", "rematch, with the marks swapped"},
		{"v", "review the game, and try other moves"},
		{"ctrl+z", "suspend"},
		{"q", "quit"},
	}...)
	return guidebook{
		title: "How to play",
		text:  howToPlay(p.seen.Rules()),
		keys:  slices.Concat(boardKeys, keysFor(p.scene.Board, keys...)),
	}
}

package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (r *review) view(window size) (string, size) {
	g := r.steps[r.step]
	b := newBoard(scene.BoardOf(g, r.Naming.Keypad))
	last := b.Cell(g.LastMove())
	mark := inkOf(last.Mark).on(words.Mark(last.Mark))
	progress := quiet.on(fmt.Sprintf("Move %d of %d", r.step+1, len(r.steps)))
	move := fmt.Sprintf("%s  %s %s  %s", progress, mark, strong.on(b.Label(last.Tile)), r.back.seen.Name(last.Mark))

	text := quiet.on("The coach is thinking" + r.look.ellipsis)
	switch note := r.notes[r.step]; {
	case r.followed > 0:
		for _, c := range note.Refutation[:r.followed] {
			text = coach.Describe(g.Position(), c, r.labels(g.Position()))
			g, _ = g.Play(c)
		}
		b = newBoard(scene.BoardOf(g, r.Naming.Keypad))
		text = strong.on(fmt.Sprintf("It could go on (%d of %d):", r.followed, len(note.Refutation))) + " " + text
	case note != nil:
		text = strings.TrimSpace(strong.on(note.Verdict()) + " " + leadFirst(note.Caption()))
		if note.TurningPoint {
			text = strong.on("The game turned here.") + " " + text
		}
		for _, c := range note.Pointers() {
			b.notes[c] = r.look.good
		}
	}
	if back := r.back.scene; back.Offers(scene.Accept) {
		text = strong.on(back.Situation+" Press Esc to answer.") + "\n" + text
	}
	heading := func(width int) []string {
		title := r.look.fit(strong.on("Review")+quiet.on(r.tally()), width)
		graph := r.look.graph(r.notes, r.step, size{width, 3})
		return slices.Concat([]string{title}, graph, []string{r.look.fit(move, width)})
	}
	byline := func(width int) string {
		line := ansi.Truncate(move, width*2/3, r.look.ellipsis)
		return line + "  " + r.look.graph(r.notes, r.step, size{width - ansi.StringWidth(line) - 2, 1})[0]
	}
	shown := spread{
		board:   b,
		heading: heading,
		byline:  byline,
		text:    strings.TrimSpace(text + "\n" + b.Order),
		keys:    r.keys(window),
		scroll:  &r.scroll,
	}
	return r.stage.view(shown, &r.look, window)
}

// leadFirst sets the coach's first sentence apart from the detail.
func leadFirst(text string) string {
	lead, detail := coach.Lead(text)
	return strings.TrimSpace(strong.on(lead) + " " + detail)
}

func (r *review) keys(window size) []binding {
	keys := []binding{
		{r.look.sideways, "step"},
		{"m", "next costly move"},
		{"f", "what follows"},
		{"enter", "try again from here"},
		{"?", "help"},
		{"esc", "back"},
		{"q", "quit"},
	}
	if window.width < 60 {
		keys = []binding{{r.look.sideways, "step"}, {"m", "costly"}, {"f", "follow"}, {"enter", "retry"}, {"v", "back"}}
	}
	if r.stage.hidden > 0 {
		keys = slices.Insert(keys, 1, binding{r.look.upDown, "more"})
	}
	return slices.DeleteFunc(keys, func(b binding) bool {
		return b.key == "enter" && r.back.seen.Remote() || b.key == "f" && len(r.refutation()) == 0
	})
}

// tally counts the mistakes once all the notes are there, or the costly moves if some are estimates.
func (r *review) tally() string {
	if slices.Contains(r.notes, nil) {
		return r.look.ellipsis
	}
	costly := 0
	noun := "mistake"
	for _, n := range r.notes {
		if n.Costly {
			costly++
		}
		if n.Chances() != "" {
			noun = "costly move"
		}
	}
	return ": " + words.Count(costly, noun) + " found"
}

func (r *review) guidebook() guidebook {
	return guidebook{
		title: "The review",
		text: "It opens at the move that decided the game, and marks what to play instead. " +
			"In the graph, X leads above the middle and O below.",
		keys: []binding{
			{"arrows", "step; Home and End too"},
			{"m", "the next costly move"},
			{"f", "what could have followed"},
			{"enter", "try again from before this move"},
			{"esc", "back to the game"},
			{"q", "quit"},
		},
	}
}

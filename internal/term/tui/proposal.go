package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// proposal is the screen on which another game is chosen, to put to a friend by link. The table is watched meanwhile.
type proposal struct {
	table *play
	menu  *setup.Menu
	focus int
}

func newProposal(p *play) *proposal { return &proposal{table: p, menu: setup.NewMenu(p.seen.Rules())} }

func (*proposal) enter() tea.Cmd { return nil }

func (p *proposal) update(msg tea.Msg) tea.Cmd {
	key := keyIn(msg)
	switch key {
	case "enter":
		rematch := match.Action{Verb: match.Rematch, Rules: new(p.menu.Rules())}
		return tea.Batch(p.table.show(p.table), p.table.do(rematch))
	case "esc", "q":
		return p.table.show(p.table)
	}
	dx, dy := arrow(key)
	rows := p.menu.Rows()
	if dx != 0 {
		rows[p.focus].Change(dx)
	}
	p.focus = cycle(p.focus, dy, len(rows))
	return nil
}

func (p *proposal) view(window size) (string, size) {
	look := &p.table.look
	var form []string
	for i, row := range p.menu.Rows() {
		form = append(form, formLine(look, row, i == p.focus))
	}
	width := min(window.width, 60)
	note := wrap(p.menu.Rules().Goal()+"\n"+p.table.scene.Situation, width)
	const height = 9 // of the form and its note, so that neither jumps
	note = look.fill(note, size{width, height - len(form)})
	body := slices.Concat([]string{strong.on("Propose another game"), ""}, form, []string{""}, note)
	keys := []binding{{look.sideways, "change"}, {look.upDown, "choose"}, {"enter", "propose"}, {"esc", "back"}}
	content, _ := page(window, centred(window.width, body...), keys)
	return content, size{}
}

func (p *proposal) guidebook() guidebook {
	return guidebook{"How to play", howToPlay(p.menu.Rules()), []binding{
		{"arrows", "choose a row, and change it"},
		{"enter", "ask your friend to play this game"},
		{"esc", "back to the table"},
	}}
}

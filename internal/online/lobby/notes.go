package lobby

import (
	"context"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file gives the page the coach's notes, to put on its study board.

type notesJSON struct {
	Notes   []noteJSON `json:"notes"`
	Summary string     `json:"summary,omitempty"` // with the last of them
}

type noteJSON struct {
	Index    int         `json:"index"`
	Text     string      `json:"text"`
	Detail   string      `json:"detail,omitempty"`
	Estimate float64     `json:"estimate"`
	Proven   bool        `json:"proven"`
	Costly   bool        `json:"costly"`
	Turning  bool        `json:"turning"`
	Pointers []game.Cell `json:"pointers,omitempty"` // the one that it suggests first
}

func describeNote(n coach.Note) noteJSON {
	labels := words.Labels{Rules: n.From.Rules()}
	head := words.Mark(n.From.Turn()) + " " + labels.Name(n.Cell) + ":"
	if n.TurningPoint {
		head = n.Headline(labels)
	}
	lead, detail := coach.Lead(n.Caption())
	pointers := slices.Clone(n.Pointers())
	if i := slices.Index(pointers, n.Suggested); i > 0 {
		pointers[0], pointers[i] = pointers[i], pointers[0]
	}
	return noteJSON{
		Index:    n.Index,
		Text:     strings.TrimSpace(head+" "+n.Verdict()) + " " + lead,
		Detail:   detail,
		Estimate: n.Estimate,
		Proven:   n.Chances() == "",
		Costly:   n.Costly,
		Turning:  n.TurningPoint,
		Pointers: pointers,
	}
}

// notes gives the review's notes past those that the page has, as soon as there is one.
func (l *Lobby) notes(ctx context.Context, visitor string, v match.View, request gameRequest) (any, error) {
	if request.Game.Cover.Live {
		return nil, errNotOver
	}
	whole := len(v.Record.Game.Moves())
	have := max(0, min(request.Have, whole))
	notes, err := l.reviewOf(visitor, v.Record).await(ctx, min(have+1, whole))
	if err != nil {
		return nil, err
	}
	answer := notesJSON{Notes: []noteJSON{}}
	for _, n := range notes[have:] {
		answer.Notes = append(answer.Notes, describeNote(n))
	}
	if len(notes) == whole {
		answer.Summary = coach.Summary(notes, v.Name)
	}
	return answer, nil
}

package lobby

import (
	"context"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// These questions let the page look back at a game.

// A filmJSON is every board of a game.
type filmJSON struct {
	Start  scene.Board `json:"start"`
	Frames []frameJSON `json:"frames"`
}

// A frameJSON is the board after a move, as its changes since the one before.
type frameJSON struct {
	Changes scene.Board `json:"changes"`
	Caption string      `json:"caption"`
}

func framesOf(g game.Game, moves []game.Cell) []frameJSON {
	frames := []frameJSON{}
	labels := words.Labels{Rules: g.Start().Rules()}
	was := scene.BoardOf(g, false)
	for _, c := range moves {
		caption := coach.Describe(g.Position(), c, labels)
		g, _ = g.Play(c)
		now := scene.BoardOf(g, false)
		frames = append(frames, frameJSON{Changes: now.Since(was), Caption: caption})
		was = now
	}
	return frames
}

// film says nothing of the moves while two people play apart.
func (*Lobby) film(_ context.Context, _ string, v match.View, request gameRequest) (any, error) {
	start := game.NewGame(v.Record.Game.Start())
	frames := framesOf(start, v.Record.Game.Moves())
	if request.Game.Cover.Live {
		for i := range frames {
			frames[i].Caption = ""
		}
	}
	return filmJSON{Start: scene.BoardOf(start, false), Frames: frames}, nil
}

type noteJSON struct {
	Index      int         `json:"index"`
	Text       string      `json:"text"`
	Detail     string      `json:"detail,omitempty"`
	Estimate   float64     `json:"estimate"`
	Proven     bool        `json:"proven"`
	Costly     bool        `json:"costly"`
	Turning    bool        `json:"turning"`
	Pointers   []string    `json:"pointers"`
	Refutation []frameJSON `json:"refutation"`
}

func describeNote(n coach.Note) noteJSON {
	labels := words.Labels{Rules: n.From.Rules()}
	head := words.Mark(n.From.Turn()) + " " + labels.Name(n.Cell) + ":"
	if n.TurningPoint {
		head = n.Headline(labels)
	}
	lead, detail := coach.Lead(n.Caption())
	after, _ := game.NewGame(n.From).Play(n.Cell)
	return noteJSON{
		Index:      n.Index,
		Text:       strings.TrimSpace(head+" "+n.Verdict()) + " " + lead,
		Detail:     detail,
		Estimate:   n.Estimate,
		Proven:     n.Chances() == "",
		Costly:     n.Costly,
		Turning:    n.TurningPoint,
		Pointers:   words.CellNames(labels.Rules, n.Pointers()),
		Refutation: framesOf(after, n.Refutation),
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
	lines := []noteJSON{}
	for _, n := range notes[have:] {
		lines = append(lines, describeNote(n))
	}
	return lines, nil
}

package study

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/sgf"
)

// This file keeps a study as SGF, whose main line is the game. Two things need more than that. What is tried after the
// game's last move follows an empty node, which ends the main line. And a study with no game has noGame in its root.

const noGame = "NOGAME"

var colours = [...]string{game.X: "B", game.O: "W"}

// derived are the properties that are worked out from the record and the moves, and not kept from a file.
var derived = []string{"FF", "GM", "CA", "SZ", "AB", "AW", "START", "B", "W", "C", noGame}

// Read returns the study in a file that [game.ParseRecord] reads. Of SGF it keeps all, beside the game.
func Read(data []byte, rules game.Rules) (*Study, error) {
	record, err := game.ParseRecord(data, rules)
	if err != nil {
		return nil, err
	}
	games, _ := sgf.Read(data)
	if games == nil { // it is in another format
		return Of(record), nil
	}
	if games[0].Text(noGame) != "" {
		record.Game = game.NewGame(record.Game.Start())
	}
	s := Of(record)
	return s, s.take(games[0])
}

// take adds a file's tree, in its order. It does not recur, since a tree may be very deep.
func (s *Study) take(root *sgf.Node) error {
	type visit struct {
		from  *sgf.Node
		after *node
	}
	pending := []visit{{root, s.root}}
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		n, err := v.after.take(v.from)
		if err != nil {
			return err
		}
		for _, child := range slices.Backward(v.from.Children) {
			pending = append(pending, visit{child, n})
		}
	}
	return nil
}

// take returns the node for one of a file's that follows n. One with no move adds to n itself.
func (n *node) take(from *sgf.Node) (_ *node, err error) {
	for _, p := range from.Properties {
		switch {
		case p.Name == "B" || p.Name == "W":
			n, err = n.playWritten(p)
		case !n.inGame && slices.Contains([]string{"AB", "AW", "AE"}, p.Name):
			err = errors.New("stones can be set up only before the first move")
		}
		if err != nil {
			return nil, &game.RecordError{Line: p.Line, Err: fmt.Errorf("in a variation, %w", err)}
		}
	}
	for _, p := range from.Properties {
		n.keep(p)
	}
	return n, nil
}

func (n *node) playWritten(p sgf.Property) (_ *node, err error) {
	for _, value := range p.Values {
		point := strings.ToLower(strings.TrimSpace(value))
		position := n.game.Position()
		var cell game.Cell
		if len(point) == 2 {
			cell = position.Rules().CellAt(int(point[0])-'a', int(point[1])-'a')
		}
		written := fmt.Sprintf("%s[%.24s]", p.Name, value)
		if !position.Over() && p.Name != colours[position.Turn()] {
			return nil, fmt.Errorf("%q is out of turn", written)
		}
		n, err = n.play(cell)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", written, errors.Unwrap(err))
		}
	}
	return n, nil
}

// keep keeps a file's property, unless it is derived. A node may have each once, so a second joins the first.
func (n *node) keep(p sgf.Property) {
	switch i := slices.IndexFunc(n.others, func(q sgf.Property) bool { return q.Name == p.Name }); {
	case p.Name == "C" && n.comment == "":
		n.comment = strings.Join(p.Values, "\n")
	case p.Name == "C":
		n.comment += "\n" + strings.Join(p.Values, "\n")
	case slices.Contains(derived, p.Name):
	case i >= 0:
		n.others[i].Values = append(n.others[i].Values, p.Values...)
	default:
		n.others = append(n.others, sgf.Property{Name: p.Name, Values: p.Values})
	}
}

// ID is the same for studies that hold the same, whatever their date. One that is kept goes by the id that it had when
// it was first opened, so that the same game opens with its variations again.
func (s *Study) ID() string {
	undated := *s
	undated.Record.Date = time.Time{}
	return fmt.Sprintf("%.10x", sha256.Sum256([]byte(undated.SGF())))
}

// SGF returns the text that [Read] reads.
func (s *Study) SGF() string {
	type visit struct {
		from *node
		to   *sgf.Node
	}
	root := s.sgfRoot()
	pending := []visit{{s.root, root}}
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if v.from.comment != "" {
			v.to.Add("C", v.from.comment)
		}
		if next := v.from.next(); s.hasGame() && v.from.inGame && next != nil && !next.inGame {
			v.to.Children = []*sgf.Node{{}}
		}
		for _, child := range v.from.children {
			to := child.sgfMove()
			v.to.Children = append(v.to.Children, to)
			pending = append(pending, visit{child, to})
		}
	}
	return root.String()
}

func (n *node) sgfMove() *sgf.Node {
	before := n.parent.game.Position()
	to := new(sgf.Node)
	to.Add(colours[before.Turn()], sgf.Point(before.Rules().Locate(n.cell())))
	to.Properties = append(to.Properties, n.others...)
	return to
}

// sgfRoot has the record's own properties. Where the file had one too, such as its result, the file's words are kept.
func (s *Study) sgfRoot() *sgf.Node {
	exported, _ := s.Record.Export("sgf") // every game can be written so
	games, _ := sgf.Read([]byte(exported))
	root := &sgf.Node{Properties: games[0].Properties}
	for _, p := range s.root.others {
		i := slices.IndexFunc(root.Properties, func(q sgf.Property) bool { return q.Name == p.Name })
		switch {
		case i < 0:
			root.Properties = append(root.Properties, p)
		case p.Name != "RU": // but our rules must be named as we do
			root.Properties[i] = p
		}
	}
	if !s.hasGame() && len(s.root.children) > 0 {
		root.Add(noGame, "1")
	}
	return root
}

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

// Read returns the study of the nth game, from 1, in a file that [game.ReadRecord] reads. Of SGF it keeps all that our
// rules allow.
func Read(data []byte, rules game.Rules, n int) (*Study, error) {
	reading, err := game.ReadRecord(data, rules, n)
	if err != nil {
		return nil, err
	}
	file := new(sgf.Node)
	if games, _ := sgf.Read(data); games != nil {
		file = games[max(n, 1)-1]
	}
	if file.Text(noGame) != "" {
		reading.Game = game.NewGame(reading.Game.Start())
	}
	s := Of(reading.Record)
	s.PassedOver = reading.PassedOver
	return s, s.take(file)
}

// Parse is [Read] for a text of our own.
func Parse(text []byte) (*Study, error) { return Read(text, game.Rules{}, 1) }

// take adds a file's tree, in its order. It does not recur, since a tree may be very deep.
func (s *Study) take(root *sgf.Node) error {
	type visit struct {
		from  *sgf.Node
		after *node
	}
	pending := []visit{{root, s.root}}
	added := map[*node][]sgf.Property{}
	inGame := map[*sgf.Node]bool{}
	for _, n := range root.MainLine() {
		inGame[n] = true
	}
	var dropped []string
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		n, err := v.after.take(v.from)
		switch {
		case errors.Is(err, game.ErrOver) && len(s.PassedOver) > 0: // it goes on by other rules, as the user is told
			continue
		case err != nil:
			return err
		}
		for _, p := range v.from.Properties {
			if inGame[v.from] || isNote(p) {
				added[n] = append(added[n], p)
			} else {
				dropped = append(dropped, p.Name)
			}
		}
		for _, child := range slices.Backward(v.from.Children) {
			pending = append(pending, visit{child, n})
		}
	}
	for n, properties := range added {
		n.keep(properties)
	}
	if dropped != nil {
		s.PassedOver = append(s.PassedOver, fmt.Sprintf("the property %q in a variation", dropped[0]))
	}
	return nil
}

// ofTheGame are the kept properties that tell how to read a record.
var ofTheGame = []string{"PL", "RU", "RE", "PB", "PW", "DT", "KM", "HA"}

// isNote reports whether a variation's property would do no harm on the main line, where it may come to be written.
func isNote(p sgf.Property) bool {
	wellFormed := len(p.Values) == 1 || !sgf.TakesOneValue(p.Name)
	return wellFormed && (sgf.IsDefined(p.Name) || len(p.Name) > 1) && !slices.Contains(ofTheGame, p.Name)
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
	return n, nil
}

func (n *node) playWritten(p sgf.Property) (_ *node, err error) {
	for _, value := range p.Values {
		point := strings.ToLower(strings.TrimSpace(value))
		position := n.game.Position()
		if sgf.IsPass(point, position.Rules().Width(), position.Rules().Height()) {
			continue // a move after it will be out of turn, unless both have passed
		}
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

// keep keeps a file's properties, but for the derived. A node may have each once, so lists are joined.
func (n *node) keep(properties []sgf.Property) {
	var comments []string
	places := map[string]int{}
	for _, p := range properties {
		switch i, known := places[p.Name]; {
		case p.Name == "C":
			comments = append(comments, p.Values...)
		case slices.Contains(derived, p.Name), known && sgf.TakesOneValue(p.Name):
		case known:
			n.others[i].Values = append(n.others[i].Values, p.Values...)
		default:
			places[p.Name] = len(n.others)
			n.others = append(n.others, sgf.Property{Name: p.Name, Values: p.Values})
		}
	}
	n.comment = strings.Join(comments, "\n")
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
	own := games[0].Properties
	root := &sgf.Node{Properties: slices.Clone(own)}
	for _, p := range s.root.others {
		i := slices.IndexFunc(own, func(q sgf.Property) bool { return q.Name == p.Name })
		switch {
		case i < 0:
			root.Properties = append(root.Properties, p)
		case p.Name == "RU": // our rules must be named as we do
		case p.Name != "RE" || strings.HasPrefix(p.Values[0], own[i].Values[0][:1]):
			root.Properties[i] = p
		}
	}
	if !s.hasGame() && len(s.root.children) > 0 {
		root.Add(noGame, "1")
	}
	return root
}

// Package study holds a game with the variations that somebody tries in it, and where in those they are. Every front
// end's study board, and so its review, draws the [View] of a [Board].
package study

import (
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/sgf"
)

// A Study is a tree of moves. The game is the first child of each node, for as long as it goes, and never changes.
type Study struct {
	Record     game.Record
	PassedOver []string // in the file that it is from
	root       *node
}

// A node is the position after a move, or for the root the start.
type node struct {
	game     game.Game
	parent   *node
	children []*node
	inGame   bool
	comment  string
	others   []sgf.Property // what else a file had here, to be written again
}

// Of returns the study of a game, with no variations yet.
func Of(record game.Record) *Study {
	s := &Study{Record: record, root: &node{game: game.NewGame(record.Game.Start()), inGame: true}}
	n := s.root
	for _, c := range record.Game.Moves() {
		n, _ = n.play(c) // it has been played before
		n.inGame = true
	}
	return s
}

// Extends reports whether s is of the same game as another study, and has all of its variations and comments.
func (s *Study) Extends(other *Study) bool {
	mine, theirs := s.Record.Game, other.Record.Game
	sameGame := mine.Start() == theirs.Start() && slices.Equal(mine.Moves(), theirs.Moves())
	samePlayers := s.Name(game.X) == other.Name(game.X) && s.Name(game.O) == other.Name(game.O)
	return sameGame && samePlayers && s.root.holds(other.root)
}

func (n *node) holds(other *node) bool {
	if n == nil || other.comment != "" && n.comment == "" {
		return false
	}
	return !slices.ContainsFunc(other.children, func(c *node) bool { return !n.child(c.cell()).holds(c) })
}

// hasGame reports whether there is more than a position to study.
func (s *Study) hasGame() bool {
	return s.Record.Game.LastMove() != 0 || s.Record.Ending != game.PlayedOut
}

func (n *node) cell() game.Cell { return n.game.LastMove() }

// child returns the node after a move, or nil if that has not been tried.
func (n *node) child(c game.Cell) *node {
	if i := slices.IndexFunc(n.children, func(child *node) bool { return child.cell() == c }); i >= 0 {
		return n.children[i]
	}
	return nil
}

// play returns the node after a move, and adds it if it is new. It fails as [game.Game.Play] does.
func (n *node) play(c game.Cell) (*node, error) {
	if known := n.child(c); known != nil {
		return known, nil
	}
	next, err := n.game.Play(c)
	if err != nil {
		return n, err
	}
	child := &node{game: next, parent: n}
	n.children = append(n.children, child)
	return child, nil
}

// next returns the node that goes on with n's line, or nil.
func (n *node) next() *node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// variations returns the children that are not the game's.
func (n *node) variations() []*node {
	if first := n.next(); first != nil && first.inGame {
		return n.children[1:]
	}
	return n.children
}

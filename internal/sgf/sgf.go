// Package sgf reads and writes the syntax of the Smart Game Format, version 4. It knows no game.
package sgf

import (
	"slices"
	"strings"
)

// A Node is one step of a game tree. Its first child goes on with its line, and the others are variations.
type Node struct {
	Properties []Property
	Children   []*Node
	Line       int // from 1, where it was read
}

// A Property is a name such as "B", with at least one value.
type Property struct {
	Name   string
	Values []string // with no escapes
	Line   int      // from 1, where it was read
}

// Text returns the first value of a property, or "".
func (n *Node) Text(name string) string {
	if i := slices.IndexFunc(n.Properties, func(p Property) bool { return p.Name == name }); i >= 0 {
		return n.Properties[i].Values[0]
	}
	return ""
}

// Add appends a property.
func (n *Node) Add(name string, values ...string) {
	n.Properties = append(n.Properties, Property{Name: name, Values: values})
}

// Point returns the value for a column and a row, counted from 0 at the top left.
func Point(column, row int) string { return string([]byte{'a' + byte(column), 'a' + byte(row)}) }

// IsPass reports whether a move's value is a pass, on a board of a size. The old way to write one is a point on 20x20.
func IsPass(value string, width, height int) bool {
	value = strings.TrimSpace(value)
	return value == "" || strings.EqualFold(value, "tt") && max(width, height) < 20
}

// defined are the properties of FF[4], with two marks from before it, between spaces.
const defined = " B KO MN W AB AE AW PL C DM GB GW HO N UC V BM DO IT TE AR CR DD LB LN MA SL SQ TR AP CA FF " +
	"GM ST SZ AN BR BT CP DT EV GN GC ON OT PB PC PW RE RO RU SO TM US WR WT BL OB OW WL FG PM VW HA KM TB TW L M "

// IsDefined reports whether the format has a property, which is otherwise some program's own.
func IsDefined(name string) bool { return strings.Contains(defined, " "+name+" ") }

// lists are those of them that may have several values.
const lists = " AB AE AW AR CR DD LB LN MA SL SQ TR VW TB TW L M "

// TakesOneValue reports whether the format gives a property a single value.
func TakesOneValue(name string) bool {
	return IsDefined(name) && !strings.Contains(lists, " "+name+" ")
}

// MainLine returns n and each first child after it.
func (n *Node) MainLine() []*Node {
	line := []*Node{n}
	for len(n.Children) > 0 {
		n = n.Children[0]
		line = append(line, n)
	}
	return line
}

// nodesPerLine keeps a line of moves within what mail programs leave alone.
const nodesPerLine = 16

var escapes = strings.NewReplacer(`\`, `\\`, "]", `\]`)

// String returns the text of the game whose root is n.
func (n *Node) String() string {
	var b strings.Builder
	// A tree may be too deep to recur into. These are the variations still to write, with nil for a closing bracket.
	pending := []*Node{nil, n}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if next == nil {
			b.WriteByte(')')
			continue
		}
		if next != n {
			b.WriteByte('\n')
		}
		b.WriteByte('(')
		fork := writeSequence(&b, next, next == n)
		for _, child := range slices.Backward(fork.Children) {
			pending = append(pending, nil, child)
		}
	}
	return b.String() + "\n"
}

// writeSequence writes nodes for as long as each has just one child, and returns the last. A root has its own line.
func writeSequence(b *strings.Builder, n *Node, isRoot bool) *Node {
	written := 1
	if isRoot {
		written = 0
	}
	for ; ; written++ {
		b.WriteByte(';')
		for _, p := range n.Properties {
			b.WriteString(p.Name)
			for _, value := range p.Values {
				b.WriteString("[" + escapes.Replace(value) + "]")
			}
		}
		if len(n.Children) != 1 {
			return n
		}
		if written%nodesPerLine == 0 {
			b.WriteByte('\n')
		}
		n = n.Children[0]
	}
}

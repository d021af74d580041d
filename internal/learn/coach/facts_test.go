package coach

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// TestEverySentenceIsTrue reads what the coach says in random games, word for word. Words that no
// claim accounts for fail it, so a new sentence needs a new claim; and each claim must come up.
func TestEverySentenceIsTrue(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	heard := map[int]int{}
	for _, tc := range []struct {
		rules string
		games int
	}{
		{"3x3, 3 in a row", 150},
		{"3x3, 3 in a row loses", 60},
		{"4x4, 3 in a row loses", 6},
		{"5x5, 4 in a row", 8},
		{"10x10, 5 in a row", 6},
		{"vanishing", 80},
		{"ultimate", 8},
		{"ultimate-majority", 10},
	} {
		var rules game.Rules
		_ = rules.UnmarshalText([]byte(tc.rules))
		c := New(Config{Engine: engine.Options{Nodes: 1500, Memory: 1 << 20}, Time: time.Minute})
		e := engine.New(engine.Options{Nodes: 50_000, Memory: 4 << 20})
		known := map[question]answer{}
		if testing.Short() {
			tc.games = 1
		}
		for n := range tc.games {
			g := game.NewGame(rules.Start())
			if rules.Endless() && n == 1 { // chance seldom goes round three times
				g = replay(t, "Variant: vanishing\n"+strings.Repeat("1 2 3 4 6 7 8 9 ", 2)+"1 2 3 4 6 7")
			}
			for g.Status() == game.Ongoing {
				legal := g.Position().LegalMoves()
				move := engine.Move{Cell: legal[chance.IntN(len(legal))]}
				if n%2 == 0 {
					move, _ = e.Choose(t.Context(), g.Position(), engine.Medium)
				}
				g, _ = g.Play(move.Cell)
			}
			sofar := game.NewGame(g.Start())
			for note := range InOrder(c.Review(t.Context(), game.Record{Game: g})) {
				p := sofar.Position()
				l := c.Labels(g.Start())
				texts := []string{note.Caption() + " " + note.Sequel(l), Describe(p, note.Cell, l)}
				if chance.IntN(4) == 0 {
					hint, _ := c.Hint(t.Context(), p)
					texts = append(texts, hint.Text, c.Results(t.Context(), p).Verdict())
				}
				for _, text := range texts {
					r := reader{t: t, engine: e, known: known, game: sofar, played: note.Cell, p: p, c: note.Cell}
					r.read(text, heard)
					if lead, _ := Lead(text); len(strings.Fields(lead)) > 18 {
						t.Errorf("it leads with %q", lead)
					}
				}
				sofar, _ = sofar.Play(note.Cell)
			}
		}
	}
	for i, c := range claims {
		if heard[i] == 0 && !testing.Short() {
			t.Errorf("never heard %s", c.pattern)
		}
	}
}

// A reader goes through a text about the move played in a game. Its subject, of which "it" and
// "which" speak, is the move c in the position p.
type reader struct {
	t      *testing.T
	engine *engine.Engine
	known  map[question]answer
	game   game.Game
	played game.Cell
	p      game.Position
	c      game.Cell
}

func (r *reader) read(text string, heard map[int]int) {
	for rest := strings.ToLower(text); rest != ""; {
		i := slices.IndexFunc(claims, func(c claim) bool { return c.pattern.MatchString(rest) })
		if i < 0 {
			r.t.Fatalf("no claim accounts for %q in %q", rest, text)
		}
		found := claims[i].pattern.FindStringSubmatch(rest)
		heard[i]++
		if !claims[i].holds(r, found) {
			p := r.before()
			r.t.Fatalf("%s, %s, played %d: %q is not true in %q", p.Rules(), p, r.played, found[0], text)
		}
		rest = rest[len(found[0]):]
	}
}

func (r *reader) cells(list string) (cells []game.Cell) {
	for _, name := range regexp.MustCompile(`\b[a-t]?\d+`).FindAllString(list, -1) {
		c, _ := r.p.Rules().ParseCell(name)
		cells = append(cells, c)
	}
	return cells
}

// about makes a move the subject, and reports whether it is legal.
func (r *reader) about(p game.Position, name string) bool {
	r.p, r.c = p, r.cells(name)[0]
	return slices.Contains(p.LegalMoves(), r.c)
}

// along makes each of some moves, such as "x 5, o 1", the subject in turn.
func (r *reader) along(p game.Position, moves string) bool {
	for move := range strings.SplitSeq(moves, ", ") {
		if move[:1] != p.Turn().String() || !r.about(p, move[2:]) {
			return false
		}
		p = r.next()
	}
	return true
}

func (r *reader) next() game.Position   { return play(r.p, r.c) }
func (r *reader) before() game.Position { return r.game.Position() }
func (r *reader) after() game.Position  { return play(r.before(), r.played) }

type question struct {
	p      game.Position
	winner game.Mark
}

// An answer holds the most plies that were too few for a win, and the fewest that were enough, or 0.
type answer struct{ tooFew, enough int }

func (r *reader) winsWithin(p game.Position, winner game.Mark, plies int) bool {
	if p.Over() || plies == 0 {
		return p.Winner() == winner
	}
	q := question{p, winner}
	a := r.known[q]
	if plies <= a.tooFew || a.enough > 0 && plies >= a.enough {
		return plies > a.tooFew
	}
	attacking := p.Turn() == winner
	suitsMover := func(c game.Cell) bool { return r.winsWithin(play(p, c), winner, plies-1) == attacking }
	wins := slices.ContainsFunc(p.LegalMoves(), suitsMover) == attacking
	if wins {
		a.enough = plies
	} else {
		a.tooFew = plies
	}
	r.known[q] = a
	return wins
}

// ends reports whether best play from p ends so; None is a draw, and 0 plies any number. On three by
// three it tries everything. Elsewhere it does for a short win, and otherwise asks another engine,
// which must not prove something else.
func (r *reader) ends(p game.Position, winner game.Mark, plies int) bool {
	const longest = 20
	small := p.Rules().Cells() == 9
	switch {
	case p.Over():
		return p.Winner() == winner
	case plies > 0 && (small || plies <= 2):
		return r.winsWithin(p, winner, plies)
	case small:
		xWins := r.winsWithin(p, game.X, longest)
		oWins := r.winsWithin(p, game.O, longest)
		return xWins == (winner == game.X) && oWins == (winner == game.O)
	}
	result := r.engine.Solve(r.t.Context(), p).Result
	return result == engine.Unknown || result.Winner() == winner
}

// line reports whether m would have a line through c, with a mark on each of the extra cells.
// Where marks vanish, only those count that would still be there.
func line(p game.Position, m game.Mark, c game.Cell, extra ...game.Cell) bool {
	own := slices.DeleteFunc(p.Queue(), func(c game.Cell) bool { return p.At(c) != m })
	gone := own[:max(0, len(own)-2)]
	missing := func(x game.Cell) bool {
		if x == c || slices.Contains(extra, x) {
			return false
		}
		return p.At(x) != m || slices.Contains(gone, x)
	}
	for cells := range p.Rules().Lines() {
		if slices.Contains(cells, c) && !slices.ContainsFunc(cells, missing) {
			return true
		}
	}
	return false
}

// ways returns the free cells on which m would make a line, with a mark on each of the extra cells.
func ways(p game.Position, m game.Mark, extra ...game.Cell) (cells []game.Cell) {
	for c := game.Cell(1); int(c) <= p.Rules().Cells(); c++ {
		if p.Free(c) && !slices.Contains(extra, c) && line(p, m, c, extra...) {
			cells = append(cells, c)
		}
	}
	return cells
}

func forks(p game.Position, m game.Mark, c game.Cell) bool {
	return p.Free(c) && len(ways(p, m, c)) > 1
}

func all(cells []game.Cell, holds func(game.Cell) bool) bool {
	return len(cells) > 0 && !slices.ContainsFunc(cells, func(c game.Cell) bool { return !holds(c) })
}

// named returns the cells of the line or lines that some words name.
func (r *reader) named(words string) []game.Cell {
	cells := r.cells(words)
	rules := r.p.Rules()
	if first, ok := map[string]game.Cell{"top row": 1, "middle row": 4, "bottom row": 7}[words]; ok {
		return []game.Cell{first, first + 1, first + 2}
	}
	if first, ok := map[string]game.Cell{"left column": 1, "middle column": 2, "right column": 3}[words]; ok {
		return []game.Cell{first, first + 3, first + 6}
	}
	if !strings.HasPrefix(words, "line from") {
		return cells
	}
	x, y := rules.Locate(cells[0])
	endX, endY := rules.Locate(cells[1])
	steps := max(endX-x, x-endX, endY-y)
	var run []game.Cell
	for i := range steps + 1 {
		run = append(run, rules.CellAt(x+i*(endX-x)/steps, y+i*(endY-y)/steps))
	}
	return run
}

func group(p game.Position, place string) game.Group {
	groups := p.Groups()
	return groups[slices.IndexFunc(groups, func(g game.Group) bool { return g.Place == place })]
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func markOf(name string) game.Mark { return map[string]game.Mark{"x": game.X, "o": game.O}[name] }

type claim struct {
	pattern *regexp.Regexp
	holds   func(r *reader, found []string) bool
}

const (
	cellPattern     = `[a-t]?\d+`
	movePattern     = `[xo] ` + cellPattern
	crossingPattern = `lines through ` + cellPattern + `(?:(?:, | and )` + cellPattern + `\b)*`
)

// placeholders expands the capital words of a claim's pattern. Each captures what it stands for.
var placeholders = strings.NewReplacer(
	"CELLS", `(`+cellPattern+`(?:(?:, | and | or )`+cellPattern+`\b)*)(?:, among others)?`,
	"CELL", `(`+cellPattern+`)`,
	"MARK", `([xo])`,
	"MOVES", `(`+movePattern+`(?:, `+movePattern+`)*)`,
	"WITHIN", `(?: within (\d+) moves?)?`,
	"BOARD", `the ([a-z]+(?: [a-z]+)?) board`,
	"LINE", `the (\w+ row|\w+ column|diagonal \d-\d-\d|line from \w+ to \w+|`+crossingPattern+`)`,
)

func says(pattern string, holds func(r *reader, found []string) bool) claim {
	return claim{
		pattern: regexp.MustCompile("^(?:" + placeholders.Replace(pattern) + ")"),
		holds:   holds,
	}
}

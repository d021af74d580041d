package paste

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A dress is one way to draw boards.
type dress struct {
	free           string // or a counting: "0", "1" or "a"
	pad            string // on either side of a cell
	between        string
	left, right    string
	rule, corner   string
	rulesBetween   bool
	rulesAround    bool
	padded         bool // with empty lines above and below each row
	columns, rows  string
	indent, ending string
	upper, trimmed bool
}

func anyDress(chance *rand.Rand) dress {
	pick := func(choices ...string) string { return choices[chance.IntN(len(choices))] }
	often := func(times int) bool { return chance.IntN(times) == 0 }
	d := dress{
		free:    pick(" ", " ", " ", ".", "-", "_", "0", "1", "1", "a"),
		pad:     pick("", " ", " ", "  "),
		between: pick("|", "|", "|", "|", "│", "||", "| |", " ", "\t", ","),
		columns: pick("", "", "", "a", "0", "1"),
		rows:    pick("", "", "", "a", "0", "1"),
		indent:  pick("", "", " ", "    "),
		ending:  pick("\n", "\r\n"),
		upper:   often(2),
		trimmed: often(2),
	}
	if d.between == "| |" {
		d.pad = " " // or it is the drawing of a wider board
	}
	if bar := []rune(d.between)[0]; bar == '|' || bar == '│' {
		if len(d.between) > 1 && bar == '|' || often(2) {
			d.left, d.right = string(bar), string(bar)
		}
		d.rule, d.corner = pick("-", "-", "=", "─"), pick("+", "|", "-")
		d.rulesBetween = often(2)
		d.rulesAround = d.left != "" && often(2)
		d.padded = d.rulesBetween && often(3)
	}
	return d
}

func count(from string, i int) string {
	if from == "a" {
		return string(rune('a' + i))
	}
	first, _ := strconv.Atoi(from)
	return strconv.Itoa(first + i)
}

func (d dress) draw(rows []string) string {
	width := len(rows[0])
	size := 1
	if (d.free == "0" || d.free == "1") && width*len(rows) > 9 {
		size = 2
	}
	line := func(label string, cell func(x int) string) string {
		cells := make([]string, width)
		for x := range cells {
			cells[x] = fmt.Sprintf("%s%*s%s", d.pad, size, cell(x), d.pad)
		}
		if d.rows != "" {
			label = fmt.Sprintf("%1s ", label)
		}
		if d.rows != "" && strings.ContainsAny(d.between, "\t,") {
			label += d.between
		}
		return d.indent + label + d.left + strings.Join(cells, d.between) + d.right
	}
	padding := line("", func(int) string { return "" })
	margin := len(line("", func(int) string { return "" })) - len(strings.TrimLeft(padding, " "))
	if d.left == "" {
		margin -= size + 2*len(d.pad)
	}
	toRule := strings.NewReplacer(" ", d.rule, "|", d.corner, "│", d.corner)
	rule := padding[:max(0, margin)] + toRule.Replace(padding[max(0, margin):])
	var lines []string
	if d.columns != "" {
		names := line("", func(x int) string { return count(d.columns, x) })
		lines = append(lines, strings.NewReplacer("|", " ", "│", " ").Replace(names))
	}
	for y, row := range rows {
		if y == 0 && d.rulesAround || y > 0 && d.rulesBetween {
			lines = append(lines, rule)
		}
		label := ""
		if d.rows != "" {
			label = count(d.rows, y)
		}
		drawn := []string{line(label, func(x int) string { return d.cell(row[x], y*width+x) })}
		if d.padded {
			drawn = []string{padding, drawn[0], padding}
		}
		lines = append(lines, drawn...)
	}
	if d.rulesAround {
		lines = append(lines, rule)
	}
	return d.join(lines)
}

func (d dress) cell(mark byte, i int) string {
	switch {
	case mark != '.':
		return string(mark)
	case slices.Contains([]string{"0", "1", "a"}, d.free):
		return count(d.free, i)
	}
	return d.free
}

func (d dress) join(lines []string) (text string) {
	for _, l := range lines {
		if d.trimmed {
			l = strings.TrimRight(l, " ")
		}
		text += l + d.ending
	}
	if d.upper {
		return strings.ToUpper(text)
	}
	return text
}

// mimics3x3 reports whether a board's drawing is just what that of a 3x3 board could be, which is how it is then read.
// Either it has lost its empty outer columns, or its empty rows are the rules -|-|-.
func (d dress) mimics3x3(rows []string) bool {
	if len(rows) == 5 && d.free == "-" && d.pad == "" {
		return rows[1]+rows[3] == "......"
	}
	hasEdge := func(row string) bool { return row[0] != '.' || row[len(row)-1] != '.' }
	hidesEdges := d.free == " " && d.trimmed && d.left == "" && !d.rulesBetween
	return len(rows[0]) == 5 && len(rows) == 3 && hidesEdges && !slices.ContainsFunc(rows, hasEdge)
}

// anyRows returns a board with at least one mark. Most are 3x3.
func anyRows(chance *rand.Rand) []string {
	sizes := [][2]int{{3, 3}, {3, 3}, {3, 3}, {3, 3}, {4, 4}, {5, 5}, {7, 7}, {4, 3}, {3, 4}, {5, 3}, {3, 5}, {6, 4}}
	size := sizes[chance.IntN(len(sizes))]
	cells := []byte(strings.Repeat(".", size[0]*size[1]))
	for i, c := range chance.Perm(len(cells))[:1+chance.IntN(len(cells))] {
		cells[c] = "xo"[i%2]
	}
	var rows []string
	for row := range slices.Chunk(cells, size[0]) {
		rows = append(rows, string(row))
	}
	return rows
}

func TestADrawingIsReadRightOrRefused(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	const drawings = 4000
	right, wrong := 0, 0
	for range drawings {
		rows := anyRows(chance)
		d := anyDress(chance)
		if d.free == "a" && len(rows)*len(rows[0]) > 14 { // the next letter is o
			d.free = "1"
		}
		if d.free == " " && d.between == " " { // such a drawing does not show where its edges are
			d.free = "."
		}
		if d.free == "-" && d.rule == "-" && d.pad == "" { // a rule would be just the same as an empty row
			d.rule = "="
		}
		drawn := d.draw(rows)
		if d.mimics3x3(rows) {
			continue
		}
		var r Reader
		var boards []Board
		for l := range strings.Lines(drawn) {
			boards = append(boards, r.Add(l)...)
		}
		for _, b := range append(boards, r.Flush()...) {
			switch {
			case b.Text == strings.Join(rows, "/"):
				right++
			case b.Err == nil && !strings.Contains(drawn, b.Text) && strings.Count(b.Text, "/") > 1:
				if wrong++; wrong < 12 {
					t.Errorf("%s is read as %s:\n%s", rows, b.Text, drawn)
				}
			}
		}
	}
	t.Logf("of %d, %d are read right and %d wrong", drawings, right, wrong)
	if right < drawings*9/10 {
		t.Fail()
	}
}

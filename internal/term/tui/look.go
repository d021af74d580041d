package tui

import (
	"strings"

	"charm.land/lipgloss/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// An ink is a way to print. No ink sets a background, and none carries a meaning by
// its colour alone.
type ink struct {
	mark                            game.Mark // whose colour, if anyone's
	bold, faint, reverse, underline bool
}

var (
	strong = ink{bold: true}
	quiet  = ink{faint: true}
)

func inkOf(m game.Mark) ink { return ink{mark: m, bold: true} }

func (i ink) on(text string) string {
	if i == (ink{}) || text == "" {
		return text
	}
	style := lipgloss.NewStyle().Bold(i.bold).Faint(i.faint).Reverse(i.reverse).Underline(i.underline)
	if i.mark != game.None {
		style = style.Foreground(lipgloss.ANSIColor(draw.Colour(i.mark)))
	}
	return style.Render(text)
}

// A look is the characters to draw with.
type look struct {
	across, down, cross  rune
	dot, last, good      string
	life                 string
	corners              [4]string // of the cursor, in reading order
	pointer, ellipsis    string
	previous, next       string
	sideways, upDown     string // names of the arrow keys
	bars                 string // from empty to full
	spinner              []string
	scales, groupScales  []scale // the largest first
	light, heavy, double border
}

// A scale is one size of cell.
type scale struct {
	size
	ruled bool     // with lines between the cells
	x, o  []string // pictures of the marks; nil for letters
}

func (s scale) picture(m game.Mark) []string {
	if picture := [...][]string{game.X: s.x, game.O: s.o}[m]; picture != nil {
		return picture
	}
	return []string{words.Mark(m)}
}

// faded returns a picture thinned out, so that it needs no colour to look faint.
var faded = strings.NewReplacer("█", "░", "▀", "░", "▄", "░", `\`, ".", "/", ".", "|", ":", "-", ".")

var compactScales = []scale{{size: size{5, 1}, ruled: true}, {size: size{3, 1}, ruled: true}, {size: size{1, 1}}}

func newLook(ascii bool) look {
	l := characters(ascii)
	// Between groups a rule is the frame, and within them it is a gap.
	small := l.scales[len(l.scales)-len(compactScales)-1]
	l.groupScales = []scale{{size{7, 3}, true, small.x, small.o}, {size: size{3, 1}, ruled: true}, {size: size{1, 1}}}
	return l
}

func characters(ascii bool) look {
	if ascii {
		return look{
			across: '-', down: '|', cross: '+', dot: ".", last: "*", good: "+", corners: [4]string{"+", "+", "+", "+"},
			pointer: ">", ellipsis: "...", previous: "<", next: ">", sideways: "left/right", upDown: "up/down",
			light: "   + |++ +-+++++", heavy: "################", double: "   * :** *~*****",
			life:    ":",
			bars:    " _.:#",
			spinner: []string{"|", "/", "-", `\`},
			scales: append([]scale{
				{size{9, 3}, true, []string{`\ /`, ` X `, `/ \`}, []string{` .-. `, `|   |`, ` '-' `}},
			}, compactScales...),
		}
	}
	return look{
		across: '─', down: '│', cross: '┼', dot: "·", last: "•", good: "✓", corners: [4]string{"┏", "┓", "┗", "┛"},
		pointer: "▸", ellipsis: "…", previous: "‹", next: "›", sideways: "←→", upDown: "↑↓",
		light: "   └ │┌├ ┘─┴┐┤┬┼", heavy: "   ┗ ┃┏┣ ┛━┻┓┫┳╋", double: "   ╚ ║╔╠ ╝═╩╗╣╦╬",
		life:    "▪",
		bars:    " ▁▂▃▄▅▆▇█",
		spinner: []string{"▖", "▘", "▝", "▗"},
		scales: append([]scale{
			{size{21, 9}, true, []string{
				"██▄         ▄██",
				" ▀██▄     ▄██▀ ",
				"   ▀██▄ ▄██▀   ",
				"     █████     ",
				"   ▄██▀ ▀██▄   ",
				" ▄██▀     ▀██▄ ",
				"██▀         ▀██",
			}, []string{
				"   ▄▄█████▄▄   ",
				" ▄██▀     ▀██▄ ",
				"▄██         ██▄",
				"██           ██",
				"▀██         ██▀",
				" ▀██▄     ▄██▀ ",
				"   ▀▀█████▀▀   ",
			}},
			{size{13, 5}, true, []string{
				"▄▄     ▄▄",
				" ▀█▄ ▄█▀ ",
				"   ███   ",
				" ▄█▀ ▀█▄ ",
				"▀▀     ▀▀",
			}, []string{
				"  ▄▄▄▄▄  ",
				"▄█▀   ▀█▄",
				"██     ██",
				"▀█▄   ▄█▀",
				"  ▀▀▀▀▀  ",
			}},
			{size{9, 3}, true, []string{
				"▀▄ ▄▀",
				"  █  ",
				"▄▀ ▀▄",
			}, []string{
				"▄▀▀▀▄",
				"█   █",
				"▀▄▄▄▀",
			}},
		}, compactScales...),
	}
}

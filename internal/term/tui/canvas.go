package tui

import (
	"strings"
	"unicode/utf8"
)

// A canvas is a rectangle of characters that are each one column wide.
type canvas [][]pixel

type pixel struct {
	char rune
	ink  ink
}

func newCanvas(s size) canvas {
	c := make(canvas, s.height)
	for y := range c {
		c[y] = make([]pixel, s.width)
		c.write(0, y, strings.Repeat(" ", s.width), ink{})
	}
	return c
}

func (c canvas) write(x, y int, text string, i ink) {
	for _, char := range text {
		c[y][x] = pixel{char, i}
		x++
	}
}

// centre writes lines in the middle of a box.
func (c canvas) centre(x, y int, box size, i ink, lines ...string) {
	for row, line := range lines {
		c.write(x+(box.width-utf8.RuneCountInString(line)+1)/2, y+(box.height-len(lines)+1)/2+row, line, i)
	}
}

func (c canvas) lines() []string {
	lines := make([]string, len(c))
	for y, row := range c {
		var line strings.Builder
		var run []rune
		for x, p := range row {
			run = append(run, p.char)
			if x+1 == len(row) || row[x+1].ink != p.ink {
				line.WriteString(p.ink.on(string(run)))
				run = run[:0]
			}
		}
		lines[y] = line.String()
	}
	return lines
}

package tui

import "strings"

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

func (c canvas) lines() []string {
	lines := make([]string, len(c))
	for y, row := range c {
		var line strings.Builder
		var run []rune
		for x, p := range row {
			if run = append(run, p.char); x+1 == len(row) || row[x+1].ink != p.ink {
				line.WriteString(p.ink.on(string(run)))
				run = run[:0]
			}
		}
		lines[y] = line.String()
	}
	return lines
}

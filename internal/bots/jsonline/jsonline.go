// Package jsonline is our own protocol for bots, from both ends. Each turn is a line of JSON with
// all that there is to know, and its answer a line that begins with a cell.
package jsonline

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

type turn struct {
	setup.Fields
	ToMove string   `json:"to_move"`
	Moves  []string `json:"moves"`
	Legal  []string `json:"legal"`
	Time   int64    `json:"time_ms"`
}

// Question returns the line that asks for a move in g.
func Question(g game.Game, limit time.Duration) string {
	p := g.Position()
	line, _ := json.Marshal(turn{ // nothing in it can fail
		Fields: setup.FieldsOf(p),
		ToMove: p.Turn().String(),
		Moves:  words.CellNames(p.Rules(), g.Moves()),
		Legal:  words.CellNames(p.Rules(), p.LegalMoves()),
		Time:   limit.Milliseconds(),
	})
	return string(line) + "\n"
}

// Cell reads an answer, or returns 0. A number is a tile of the whole board, in every variant.
// Two that may be a row and a column are no cell, since nobody can tell which way they count.
func Cell(rules game.Rules, answer string) game.Cell {
	counts := func(word string) bool {
		n, err := strconv.Atoi(word)
		return err == nil && n >= 0 && n <= max(rules.Width(), rules.Height())
	}
	word, rest, _ := strings.Cut(answer, " ")
	if counts(word) && counts(rest) {
		return 0
	}
	word = strings.Trim(word, `"`)
	if tile, err := strconv.Atoi(word); err == nil && rules.CellName(game.Cell(tile)) != "" {
		return game.Cell(tile)
	}
	c, _ := rules.ParseCell(word)
	return c
}

// Misread says so if an illegal answer would be a legal one, were tiles counted from 0.
func Misread(p game.Position, answer string) string {
	tile, err := strconv.Atoi(answer)
	if err != nil || !slices.Contains(p.LegalMoves(), game.Cell(tile+1)) {
		return ""
	}
	return "Tiles are counted from 1: if it counts from 0, add 1."
}

// Serve answers each line until the input ends. A line with no time_ms gets the usual time. One that
// cannot be answered gets a line that says why, so that the answers stay in step.
func Serve(ctx context.Context, mover match.Mover, usual time.Duration, in *text.Lines, out *text.Writer) error {
	var failure error
	for out.Err() == nil {
		line, err := in.Read(ctx)
		var cell string
		switch {
		case errors.Is(err, io.EOF):
			return failure
		case err == nil && text.Clean(line) == "":
			continue
		case err == nil:
			cell, err = answer(ctx, mover, usual, line)
		case !errors.Is(err, text.ErrLongLine):
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failure = err
			cell = "error: " + text.Clean(err.Error())
		}
		out.Println(cell)
	}
	return out.Err()
}

func answer(ctx context.Context, mover match.Mover, limit time.Duration, line string) (string, error) {
	var t turn
	if err := json.Unmarshal([]byte(line), &t); err != nil {
		return "", fmt.Errorf("a turn is one line of JSON, with a position: %w", err)
	}
	p, err := t.Parse()
	if err != nil {
		return "", err
	}
	if t.Time > 0 {
		limit = time.Duration(min(t.Time, 1<<31)) * time.Millisecond
	}
	ctx, cancel := context.WithTimeout(ctx, match.WithMargin(limit))
	defer cancel()
	move, err := mover.Move(ctx, game.NewGame(p))
	return p.Rules().CellName(move.Cell), err
}

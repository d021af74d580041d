package study

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/paste"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/text"
)

// OfPosition returns a study with no game.
func OfPosition(p game.Position) *Study { return Of(game.Record{Game: game.NewGame(p)}) }

// PackedIn returns the study that a text holds if it is just a link, and whether it is.
func PackedIn(typed string) (packed string, isLink bool) {
	address, packed, marked := strings.Cut(strings.Trim(typed, "\uFEFF \t\r\n"), LinkMark)
	return packed, marked && !strings.ContainsAny(address, " \t\r\n")
}

// Open returns the study of whatever was pasted: a link, a board, or the nth game. The parts are for what states no
// rules.
func Open(data []byte, parts setup.Parts, n int) (*Study, error) {
	decoded, _ := io.ReadAll(text.FromUTF16(bytes.NewReader(data))) // if that fails, so does Read, which says why
	typed := string(decoded)
	if packed, isLink := PackedIn(typed); isLink {
		return Unpack(packed)
	}
	if strings.Trim(typed, "\uFEFF \t\r\n") == "" && len(data) == len(decoded) {
		return nil, errors.New("there is nothing to open: paste a game or a board")
	}
	p, errBoard := positionIn(typed, parts)
	if errBoard == nil {
		return OfPosition(p), nil
	}
	rules, err := parts.Rules()
	if err != nil {
		return nil, err
	}
	s, errGame := Read(data, rules, n)
	switch {
	case errGame == nil:
		return s, nil
	case errors.Is(errBoard, game.ErrUnreachable):
		return nil, errBoard
	case !looksDrawn(typed):
		return nil, errGame
	}
	return nil, fmt.Errorf("that is no board (%w), and no game (%w)", errBoard, errGame)
}

func positionIn(typed string, parts setup.Parts) (game.Position, error) {
	written, err := paste.One(typed)
	if err != nil {
		return game.Position{}, err
	}
	return parts.Position(written)
}

// looksDrawn reports whether a text is made of little but what boards are.
func looksDrawn(typed string) bool {
	others := strings.Map(func(r rune) rune {
		if strings.ContainsRune("xoXO.-_/|+ \t\r\n", r) {
			return -1
		}
		return r
	}, typed)
	return 2*len(others) < len(typed)
}

package match

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// This file is for the players that are the computer.

const autoName = "auto"

// ComputerOf returns the computer at a level.
func ComputerOf(level engine.Level) Player { return Player{level: level} }

// Auto returns the computer that picks its number from its opponent's rating.
func Auto() Player { return Player{auto: true} }

// Computers returns the computer at each level with a name, from the weakest, and then [Auto].
func Computers() []Player {
	return []Player{{level: engine.Easy}, {level: engine.Medium}, {level: engine.Hard}, {level: engine.Perfect}, Auto()}
}

// LevelNames returns the names of the levels of the [Computers].
func LevelNames() (names []string) {
	for _, p := range Computers() {
		names = append(names, p.levelName())
	}
	return names
}

// ParseComputer returns the computer at the level with a name or a number.
func ParseComputer(typed string) (Player, error) {
	level := strings.TrimSpace(typed)
	if p, ok := namedLevel(level); ok {
		return p, nil
	}
	number, err := strconv.ParseUint(level, 10, 31)
	if err == nil || errors.Is(err, strconv.ErrRange) { // it is then the highest, which plays as well as any
		return Player{numbered: true, number: engine.Rating(number)}, nil
	}
	const refusal = "there is no level %.24q: the levels are easy, medium, hard, perfect, auto, or a number such as 900"
	return Player{}, text.Suggest(fmt.Errorf(refusal, typed), typed, LevelNames())
}

func namedLevel(name string) (Player, bool) {
	if strings.EqualFold(name, autoName) {
		return Auto(), true
	}
	level, err := engine.ParseLevel(name)
	return ComputerOf(level), err == nil
}

func (p Player) isComputer() bool { return p.level != 0 || p.numbered || p.auto }

// IsAuto reports whether p is [Auto], with or without its number for a game.
func (p Player) IsAuto() bool { return p.auto }

// OnMenu returns the one of the [Computers] that stands for a level by number. Any other player is returned as it is.
func (p Player) OnMenu() Player {
	if p.numbered {
		return Auto()
	}
	return p
}

func (p Player) levelName() string {
	switch {
	case p.numbered:
		return strconv.Itoa(int(p.number))
	case p.auto:
		return autoName
	}
	return p.level.String()
}

// Rating returns how strongly the computer plays a game.
func (p Player) Rating(rules game.Rules) engine.Rating {
	if p.level != 0 {
		return p.level.Rating(rules)
	}
	return within(rules, p.number)
}

func (p Player) choose(ctx context.Context, e *engine.Engine, position game.Position) (engine.Move, error) {
	if p.level != 0 {
		return e.Choose(ctx, position, p.level)
	}
	return e.ChooseRated(ctx, position, p.number)
}

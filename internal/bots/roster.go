package bots

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// A Roster holds the programs that the command line has named. The zero value is empty.
type Roster struct {
	Strict bool // programs are held to their time, and to their protocol's own referee

	entries map[match.Player]entry
}

type entry struct {
	protocol
	words []string
}

// Add reads a player from the command line: "program:COMMAND", the same for another protocol, or
// what [match.ParsePlayer] reads. It starts nothing.
func (r *Roster) Add(typed string) (match.Player, error) { return r.AddAs("", typed) }

// AddAs is [Roster.Add] with a name for a program, or "" for that of its file.
func (r *Roster) AddAs(given, typed string) (match.Player, error) {
	name, command, colon := strings.Cut(typed, ":")
	p, known := protocolOf(name)
	if !colon || !known {
		return match.ParsePlayer(typed)
	}
	words, err := SplitCommand(command)
	if err != nil {
		return match.Player{}, err
	}
	given = cmp.Or(given, nameOf(words))
	player := match.ProgramOf(given)
	for n := 2; r.Has(player); n++ {
		player = match.ProgramOf(fmt.Sprintf("%s (%d)", text.Shorten(given, match.MaxName-6), n))
	}
	if r.entries == nil {
		r.entries = map[match.Player]entry{}
	}
	r.entries[player] = entry{p, words}
	return player, nil
}

// Any reports whether there is a program.
func (r *Roster) Any() bool { return len(r.entries) > 0 }

// Has reports whether a player is one of the programs. Its name is compared as a sitting does, in
// any case.
func (r *Roster) Has(player match.Player) bool {
	for p := range r.entries {
		if strings.EqualFold(p.String(), player.String()) {
			return true
		}
	}
	return false
}

// ErrOneWay is the refusal of what a program that only follows the moves cannot do.
var ErrOneWay = errors.New("CodinGame's protocol can neither take a move back nor start from a position")

// OneWay reports whether any of some players must follow a game forwards, from the empty board.
func (r *Roster) OneWay(players ...match.Player) bool {
	return slices.ContainsFunc(players, func(p match.Player) bool { return r.entries[p].memory == followsMoves })
}

// Guard returns a keeper that first refuses to go back in a game with such a player. keep may be nil.
func (r *Roster) Guard(keep match.Keeper) match.Keeper {
	return func(was match.State, next *match.View) error {
		switch {
		case goesBack(was, next.State) && r.OneWay(was.Player(game.X), was.Player(game.O)):
			return ErrOneWay
		case keep == nil:
			return nil
		}
		return keep(was, next)
	}
}

// goesBack reports whether a change takes back a move or an ending.
func goesBack(was, next match.State) bool {
	if next.Round != was.Round {
		return false
	}
	reopened := was.Over() && !next.Over()
	return reopened || next.Record.Game.Ply() < was.Record.Game.Ply()
}

// Movers returns movers for the programs, each of which is started when it is first asked, and has
// that much time for a move. Other players go to others. stop ends every process, and must be called.
func (r *Roster) Movers(limit time.Duration, others match.Movers) (movers match.Movers, stop func()) {
	life, end := context.WithCancel(context.Background())
	programs := map[match.Player]*program{}
	for player, e := range r.entries {
		if r.Strict && e.strictCell != nil {
			e.cell = e.strictCell
		}
		programs[player] = &program{entry: e, name: player.Name(), limit: limit, life: life, strict: r.Strict}
	}
	movers = func(p match.Player) match.Mover {
		switch {
		case programs[p] != nil:
			return programs[p]
		case p.IsProgram():
			return match.MoverFunc(func(context.Context, game.Game) (match.Answer, error) {
				return match.Answer{}, Missing(p, "-x or -o")
			})
		}
		return others(p)
	}
	return movers, func() {
		end()
		for _, p := range programs {
			p.close()
		}
	}
}

// Missing is the error for a recorded program whose command has not been given, by a flag.
func Missing(p match.Player, flag string) error {
	return fmt.Errorf(
		"%s is a program, and a record does not keep its command: give it again, with resume %s program:COMMAND",
		p.Name(), flag)
}

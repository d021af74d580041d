package coach

import (
	"slices"

	"tictactoe.example/ttt.git/game"
)

// Patterns too long to stand in the table.
const (
	alreadyLost    = `the game (?:is|was) already lost against best play`
	everyMoveLoses = `(?:is as good as any, since|but) every move here loses against best play`
	estimatedShare = `MARK (?:stands better, with|looks to be winning, with|had) about \d\d?% of the points`
)

// claims are all that the coach says, each with what makes it true. The first that fits counts.
var claims = []claim{
	// Words that change the subject.
	says(`play CELL: it`, func(r *reader, m []string) bool { return r.about(r.before(), m[1]) }),
	says(`MARK plays CELL`, func(r *reader, m []string) bool { return r.along(r.before(), m[1]+" "+m[2]) }),
	says(`MARK can now play CELL`, func(r *reader, m []string) bool { return r.along(r.after(), m[1]+" "+m[2]) }),
	says(`(?:passes over|better looks|: playing) CELL`, func(r *reader, m []string) bool {
		return r.about(r.before(), m[1]) && r.c != r.played
	}),
	says(`(?:for example|it could go on:) MOVES`, func(r *reader, m []string) bool { return r.along(r.after(), m[1]) }),
	says(`expected: MOVES`, func(r *reader, m []string) bool { return r.along(r.before(), m[1]) }),

	// What a move does.
	says(`wins three boards in a row`, func(r *reader, _ []string) bool {
		return r.next().Winner() == r.p.Turn() && r.next().WinningCells() != nil
	}),
	says(`(wins with|completes) LINE`, func(r *reader, m []string) bool {
		wins := r.next().Winner() == r.p.Turn()
		return wins == (m[1] == "wins with") && slices.Equal(r.named(m[2]), r.next().WinningCells())
	}),
	says(`(wins with|completes|blocks) more than one line`, func(r *reader, m []string) bool {
		if m[1] == "blocks" {
			return line(r.p, r.p.Turn().Other(), r.c)
		}
		wins := r.next().Winner() == r.p.Turn()
		return wins == (m[1] == "wins with") && len(r.next().WinningCells()) >= 2*r.p.Rules().Line()-1
	}),
	says(`blocks LINE`, func(r *reader, m []string) bool {
		them := r.p.Turn().Other()
		theirsButForThis := func(c game.Cell) bool { return c == r.c || r.p.At(c) == them }
		return line(r.p, them, r.c) && all(r.named(m[1]), theirsButForThis)
	}),
	says(`makes a fork on CELLS \((\d+) ways to win\)`, func(r *reader, m []string) bool {
		me := r.p.Turn()
		cells := r.cells(m[1])
		return slices.Equal(ways(r.next(), me), cells) && number(m[2]) == len(cells) && r.ends(r.next(), me, 2)
	}),
	says(`threatens to win on CELL, where MARK's block vanishes next turn`, func(r *reader, m []string) bool {
		c := r.cells(m[1])[0]
		blockVanishes := r.next().Vanishes() == c && r.next().At(c) == markOf(m[2])
		return blockVanishes && line(r.next(), r.p.Turn(), c) && r.ends(r.next(), r.p.Turn(), 2)
	}),
	says(`threatens to win on CELL`, func(r *reader, m []string) bool {
		return slices.Equal(ways(r.next(), r.p.Turn()), r.cells(m[1]))
	}),
	says(`threatens a fork on CELLS`, func(r *reader, m []string) bool {
		return all(r.cells(m[1]), func(c game.Cell) bool { return forks(r.next(), r.p.Turn(), c) })
	}),
	says(`stops a fork on CELLS`, func(r *reader, m []string) bool {
		them := r.p.Turn().Other()
		return all(r.cells(m[1]), func(c game.Cell) bool { return forks(r.p, them, c) && !forks(r.next(), them, c) })
	}),
	says(`leaves MARK no time for a fork on CELLS`, func(r *reader, m []string) bool {
		threats := ways(r.next(), r.p.Turn())
		them := markOf(m[1])
		if len(threats) != 1 || forks(r.next(), them, threats[0]) {
			return false
		}
		return all(r.cells(m[2]), func(c game.Cell) bool { return forks(r.p, them, c) })
	}),
	says(`cannot save the block on CELL, which vanishes now`, func(r *reader, m []string) bool {
		return r.p.Vanishes() == r.cells(m[1])[0] && play(r.next(), r.p.Vanishes()).Winner() == r.p.Turn().Other()
	}),
	says(`wins BOARD`, func(r *reader, m []string) bool {
		return !group(r.p, m[1]).Closed && group(r.next(), m[1]).Owner == r.p.Turn()
	}),
	says(`blocks MARK in BOARD`, func(r *reader, m []string) bool {
		return slices.Contains(group(r.p, m[2]).Cells, r.c) && line(r.p, markOf(m[1]), r.c)
	}),
	says(`lines up two in BOARD`, func(r *reader, m []string) bool {
		return slices.ContainsFunc(group(r.p, m[1]).Cells, func(c game.Cell) bool {
			return r.next().Free(c) && line(r.next(), r.p.Turn(), c) && !line(r.p, r.p.Turn(), c)
		})
	}),
	says(`sends MARK to a board that they can win`, func(r *reader, m []string) bool {
		replies := r.next().LegalMoves()
		winsBoard := func(c game.Cell) bool { return line(r.next(), markOf(m[1]), c) }
		return len(replies) <= 9 && slices.ContainsFunc(replies, winsBoard)
	}),
	says(`sends MARK to BOARD`, func(r *reader, m []string) bool {
		inBoard := func(c game.Cell) bool { return slices.Contains(group(r.p, m[2]).Cells, c) }
		return r.next().Turn() == markOf(m[1]) && all(r.next().LegalMoves(), inBoard)
	}),
	says(`gives MARK a free choice`, func(r *reader, m []string) bool {
		for _, g := range r.next().Groups() {
			if g.Active == g.Closed {
				return false
			}
		}
		return r.next().Turn() == markOf(m[1])
	}),

	// How a game ends.
	says(`loses`, func(r *reader, _ []string) bool { return r.next().Winner() == r.p.Turn().Other() }),
	says(`no safe move was left`, func(r *reader, _ []string) bool {
		return all(r.p.LegalMoves(), func(c game.Cell) bool { return play(r.p, c).Winner() == r.p.Turn().Other() })
	}),
	says(`fills the board for a draw`, func(r *reader, _ []string) bool {
		return r.next().Full() && r.next().Status() == game.Draw
	}),
	says(`closes the last board(?: for a draw|, and MARK has won more)`, func(r *reader, m []string) bool {
		won := map[game.Mark]int{}
		for _, g := range r.next().Groups() {
			if !g.Closed {
				return false
			}
			won[g.Owner]++
		}
		winner := markOf(m[1])
		return r.next().Winner() == winner && (winner == game.None || won[winner] > won[winner.Other()])
	}),
	says(`brings the same position for the third time, which is a draw`, func(r *reader, _ []string) bool {
		times := 1
		for g, more := r.game, true; more; g, more = g.Undo() {
			if g.Position() == r.next() {
				times++
			}
		}
		return times == 3
	}),

	// What best play gives.
	says(`forces? a winWITHIN`, func(r *reader, m []string) bool {
		return r.ends(r.next(), r.p.Turn(), max(0, number(m[1])-1))
	}),
	says(`MARK can now hold the draw with CELL`, func(r *reader, m []string) bool {
		return r.along(r.after(), m[1]+" "+m[2]) && r.ends(r.next(), game.None, 0)
	}),
	says(`holds the draw`, func(r *reader, _ []string) bool { return r.ends(r.next(), game.None, 0) }),
	says(`playing CELLS would lose`, func(r *reader, m []string) bool {
		return all(r.cells(m[1]), func(c game.Cell) bool { return r.ends(play(r.p, c), r.p.Turn().Other(), 0) })
	}),
	says(`sets a trap: (\d+) of MARK's (\d+) replies would lose`, func(r *reader, m []string) bool {
		replies := r.next().LegalMoves()
		losing := 0
		for _, c := range replies {
			if r.ends(play(r.next(), c), r.p.Turn(), 0) {
				losing++
			}
		}
		if len(replies) != number(m[3]) {
			return false
		}
		if r.p.Rules().Cells() > 9 { // a reply that is not proven either way was counted too
			return losing >= number(m[1])
		}
		return losing == number(m[1])
	}),
	says(`it lets MARK win at once`, func(r *reader, m []string) bool { return r.ends(r.after(), markOf(m[1]), 1) }),
	says(`it lets MARK force a win`, func(r *reader, m []string) bool { return r.ends(r.after(), markOf(m[1]), 0) }),
	says(`it lets MARK make a fork`, func(r *reader, m []string) bool {
		return slices.ContainsFunc(r.after().LegalMoves(), func(c game.Cell) bool {
			return forks(r.after(), markOf(m[1]), c)
		})
	}),
	says(`it gives up the (win|draw)`, func(r *reader, m []string) bool {
		if m[1] == "draw" {
			return r.ends(r.p, game.None, 0)
		}
		return r.ends(r.p, r.p.Turn(), 0)
	}),
	says(`better was CELLS`, func(r *reader, m []string) bool {
		me := r.before().Turn()
		return r.about(r.before(), m[1]) && all(r.cells(m[1]), func(c game.Cell) bool {
			next := play(r.p, c)
			return c != r.played && (r.ends(next, me, 0) || r.ends(next, game.None, 0) && r.ends(r.p, game.None, 0))
		})
	}),
	says(alreadyLost+`|`+everyMoveLoses, func(r *reader, _ []string) bool {
		return r.ends(r.before(), r.before().Turn().Other(), 0)
	}),
	says(`with best play (?:it is a draw|MARK winsWITHIN)`, func(r *reader, m []string) bool {
		return r.ends(r.before(), markOf(m[1]), number(m[2]))
	}),

	// An estimate states no fact, and must say that it is one.
	says(`estimate: (?:the game is about level|`+estimatedShare+`(?:, and now has \d\d?%)?)`, anything),
	says(`what looks best for MARK: [^.]+|looks strongest|it looks weaker than \w+|a quiet move`, anything),
	says(`(?:and|but|which|it|that|also)\b|[.,: ]`, anything),
}

func anything(*reader, []string) bool { return true }

package check

import (
	"slices"
	"strings"

	"tictactoe.example/ttt.git/internal/text"
)

// A claim is what a program says of how a game has ended. Only English is understood, and only where it is plain.
type claim int

const (
	unsaid claim = iota
	drawn
	someoneWins
	xWins
	oWins
	personWins
	computerWins
)

const winning = `\W* (has |have )?(wins?|won|(is|are) the winner)\b`

// claims are tried in order. The first two are for questions, tallies and taunts, which say nothing of this game.
var claims = []struct {
	claim
	pattern text.Expression
}{
	{unsaid, text.Pattern(`^[^.!]*\?|score|\b(wins|ties|draws|losses)\W*\d`)},
	{unsaid, text.Pattern(`\b(if|to|can|can't|cannot|will|never) .*\bwin`)},
	{drawn, text.Pattern(`\b(draw|drawn|tie|tied|stalemate|cat'?s game|no ?(one|body) (has )?w[io]n|no winner)`)},
	{xWins, text.Pattern(`\bx` + winning + `|winner( is)?\W+x\b`)},
	{oWins, text.Pattern(`\bo` + winning + `|winner( is)?\W+o\b`)},
	{someoneWins, text.Pattern(`\b(computer|ai|cpu|bot)\b.*\byou` + winning)}, // it may be speaking to the computer
	{personWins, text.Pattern(`\b(you|human)` + winning)},
	{computerWins, text.Pattern(`\b(computer|ai|cpu|bot)` + winning + `|\byou (have )?(lose|lost)\b`)},
	{someoneWins, text.Pattern(`\b(wins|won|winner)\b`)},
}

// result returns the last claim in a reply.
func (r reply) result() claim {
	for _, line := range slices.Backward(r.lines) {
		if c := claimOf(strings.ToLower(line)); c != unsaid {
			return c
		}
	}
	return unsaid
}

func claimOf(line string) claim {
	for _, c := range claims {
		if c.pattern().MatchString(line) {
			return c.claim
		}
	}
	return unsaid
}

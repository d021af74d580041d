package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// This file plays through the moves of a record, and holds its result against them.

func (s *scannedRecord) replay(start Position) (Game, error) {
	played, errPlayed := s.moves.read(start.rules, start.Ply())
	undone, errUndone := s.undone.read(start.rules, start.Ply()+len(played))
	if err := cmp.Or(errPlayed, errUndone); err != nil {
		return Game{}, err
	}
	written := slices.Concat(played, undone)
	cells := make([]Cell, len(written))
	for i, move := range written {
		if move.mark == None || move.mark == moverAt(start.Ply()+i) {
			cells[i], _ = start.rules.parseCell(fold(move.text)) // no cell is no legal move either
		}
	}
	g, err := replay(start, cells, len(played))
	if err == nil {
		return g, nil
	}
	if s.bends() && errors.Is(err, ErrOver) {
		s.passOver("the moves after move %d, which ends the game by our rules", g.Ply())
		return g, nil
	}
	move := written[g.played()]
	_, unread := start.rules.parseCell(fold(move.text))
	if unread == nil && cells[g.played()] == 0 {
		return Game{}, move.faultf("move %d, %s, is given to %s out of turn",
			g.played()+1, quote(move.text), strings.ToUpper(move.mark.String()))
	}
	refusal := &MoveError{move.text, cmp.Or(unread, errors.Unwrap(err))}
	return Game{}, move.faultf("move %d, %w%s", g.played()+1, refusal, otherCustom(refusal, g.Position()))
}

// otherCustom names the custom of other programs that may be behind a refusal in p, or returns "".
func otherCustom(refusal *MoveError, p Position) string {
	r, name := p.rules, fold(refusal.Text)
	switch {
	case r.variant != 0:
	case errors.Is(refusal, ErrNoSuchCell) && isCellName(name) && int(name[0]-'a') == r.Width() && name[0] > 'i':
		return "; some programs have no column I, but here there is one"
	case errors.Is(refusal, ErrOver) && len(p.WinningCells()) > r.Line() && !r.misere:
		length := cmp.Or(lengthWords[r.Line()], strconv.Itoa(r.Line()))
		return fmt.Sprintf("; some programs want exactly %s in a row, but here %[1]s or more win", length)
	}
	return ""
}

// ending reads the result, and the score after the moves. Where there are both, they must agree.
func (s *scannedRecord) ending(final Game) (Ending, error) {
	result := s.fields[fieldResult]
	ending, errResult := parseEnding(result, final)
	byScore, errScore := parseEnding(s.score, final)
	agrees := errResult == nil && errScore == nil
	if s.bends() && !agrees {
		s.passOver("its result, which by our rules is %s", final.Status())
		return PlayedOut, nil
	}
	if ending != PlayedOut && s.score.text != "" && ending != byScore {
		errScore = s.score.faultf("the result is given as %s, but on line %d as %s",
			quote(s.score.text), result.line, quote(result.text))
	}
	return max(ending, byScore), cmp.Or(errResult, errScore)
}

var lengthWords = map[int]string{3: "three", 4: "four", 5: "five"}

// endingsBy holds how a game whose moves decide nothing comes by each result.
var endingsBy = map[Status]Ending{XWins: OResigned, OWins: XResigned, Draw: DrawAgreed}

// parseEnding reads the result, which must agree with the final position. Moves
// added below "ongoing" may have ended the game.
func parseEnding(s snippet, final Game) (Ending, error) {
	result := strings.ReplaceAll(fold(s.text), " wins", "_wins")
	if status, ok := scored(result); ok {
		result = status.String()
		if final.Status() == Ongoing { // a score does not say how the game ended
			return endingsBy[status], nil
		}
	}
	if result == "" || result == Ongoing.String() || result == final.Status().String() {
		return PlayedOut, nil
	}
	result = strings.Join(strings.Fields(result), " ")
	for _, ending := range [...]Ending{XResigned, OResigned, DrawAgreed} {
		r := Record{Game: final, Ending: ending}
		if final.Status() == Ongoing && r.result() == result {
			return ending, nil
		}
	}
	return PlayedOut, s.faultf("the result is given as %s, but the moves make it %s", quote(s.text), final.Status())
}

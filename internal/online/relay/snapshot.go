package relay

import (
	"crypto/sha256"
	"encoding/json"
	"errors"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A snapshot is a sitting after every step up to a time, less its players' names.
type snapshot struct {
	Time  int    `json:"time"`
	Steps int    `json:"steps"` // how many have led to it
	Trail []byte `json:"trail"` // a digest of them, and of each snapshot on the way

	Rules    game.Rules  `json:"rules"`
	Moves    []game.Cell `json:"moves,omitempty"`
	Ending   game.Ending `json:"ending,omitempty"`
	Round    int         `json:"round,omitempty"`
	Score    [3]int      `json:"score"` // X, O and draws
	Offer    match.Verb  `json:"offer,omitempty"`
	OfferBy  game.Mark   `json:"offer_by,omitempty"`
	NextGame game.Rules  `json:"next_game,omitzero"`
}

// digest returns a hash of some values' JSON.
func digest(values ...any) []byte {
	data, _ := json.Marshal(values) // nothing in them can fail
	sum := sha256.Sum256(data)
	return sum[:]
}

// opening returns the snapshot before any step. Its trail ties all later ones to the invitation and the guest.
func opening(i Invitation, g identity) snapshot {
	return snapshot{Rules: i.rules, Trail: digest(i.derive("trail"), g.Key, []byte(g.Name))}
}

// next returns the snapshot after a turn that has led to s.
func (was snapshot) next(t turn, s match.State) snapshot {
	return snapshot{
		Time:     t.Time,
		Steps:    was.Steps + 1,
		Trail:    digest(was, t.by, t.step),
		Rules:    s.Rules(),
		Moves:    s.Record.Game.Moves(),
		Ending:   s.Record.Ending,
		Round:    s.Round,
		Score:    [3]int{s.Score.X, s.Score.O, s.Score.Draws},
		Offer:    s.Offer.Verb,
		OfferBy:  s.Offer.By,
		NextGame: s.Offer.Rules,
	}
}

var errSnapshot = errors.New("no game can stand so")

// restore returns the sitting of a snapshot, between the players of a first game.
func (was snapshot) restore(first match.State) (match.State, error) {
	if was.Ending > game.DrawAgreed || was.OfferBy > game.O || was.Round < 0 {
		return match.State{}, errSnapshot
	}
	record := game.Record{X: first.Record.X, O: first.Record.O, Ending: was.Ending}
	if was.Round%2 == 1 {
		record.X, record.O = record.O, record.X
	}
	record.Game = game.NewGame(was.Rules.Start())
	for _, c := range was.Moves {
		var err error
		record.Game, err = record.Game.Play(c)
		if err != nil {
			return match.State{}, err
		}
	}
	s := match.Resume(record)
	s.Round = was.Round
	s.Score = match.Score{X: was.Score[0], O: was.Score[1], Draws: was.Score[2]}
	s.Offer = match.Offer{Verb: was.Offer, By: was.OfferBy, Rules: was.NextGame}
	return s, nil
}

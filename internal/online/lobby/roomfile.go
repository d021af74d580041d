package lobby

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// The formats differ only in that the second holds a variant, which older programs must skip.
const (
	ordinaryFormat = 1
	variantFormat  = 2
)

// A storedRoom is what a shelf keeps of a room.
type storedRoom struct {
	view     match.View
	finished []finishedGame
	touched  time.Time
}

// A roomFile is a [storedRoom] as JSON. Its game is a record, and so is loaded by replaying.
type roomFile struct {
	Format   int            `json:"format"`
	Record   string         `json:"record"`
	Version  int            `json:"version"`
	Round    int            `json:"round"`
	Score    wire.Score     `json:"score"`
	Offer    match.Verb     `json:"offer,omitempty"`
	OfferBy  string         `json:"offer_by,omitempty"`
	NextGame *game.Rules    `json:"next_game,omitempty"`   // if a rematch under other rules is on offer
	Keys     [2]string      `json:"token_hashes"`          // of those who were X and O in the first game
	Spares   [2]string      `json:"spare_hashes,omitzero"` // likewise
	Deeds    [2]match.Deed  `json:"last_actions,omitzero"` // likewise
	Shared   bool           `json:"shared,omitempty"`
	Touched  time.Time      `json:"touched"`
	Finished []finishedGame `json:"finished,omitempty"`
}

func encodeRoom(stored storedRoom) []byte {
	v := stored.view
	first, second := v.Seats[v.MarkOf(game.X)], v.Seats[v.MarkOf(game.O)]
	file := roomFile{
		Format:   ordinaryFormat,
		Record:   v.Record.String(),
		Version:  v.Version,
		Round:    v.Round,
		Score:    wire.Score(v.Score),
		Offer:    v.Offer.Verb,
		OfferBy:  wire.MarkName(v.Offer.By),
		Keys:     [2]string{first.Key, second.Key},
		Spares:   [2]string{first.Spare, second.Spare},
		Deeds:    [2]match.Deed{first.Last, second.Last},
		Shared:   v.Shared,
		Touched:  stored.touched.UTC(),
		Finished: stored.finished,
	}
	if v.ProposesAnotherGame() {
		file.NextGame = &v.Offer.Rules
	}
	if v.Rules().Variant() != "" {
		file.Format = variantFormat
	}
	data, _ := json.Marshal(file) // nothing in it can fail
	return data
}

// decodeRoom returns a room whose players are away, until they connect again.
func decodeRoom(data []byte) (storedRoom, error) {
	var file roomFile
	if err := json.Unmarshal(data, &file); err != nil {
		return storedRoom{}, err
	}
	if file.Format != ordinaryFormat && file.Format != variantFormat {
		return storedRoom{}, fmt.Errorf("it has format %d, and this program reads up to %d", file.Format, variantFormat)
	}
	record, err := game.ParseRecord([]byte(file.Record), game.Rules{})
	if err != nil {
		return storedRoom{}, err
	}
	v := match.View{State: match.Restore(record), Shared: file.Shared}
	v.Version = file.Version
	v.Round = file.Round
	v.Score = match.Score(file.Score)
	v.Offer = match.Offer{Verb: file.Offer, By: wire.ParseMark(file.OfferBy)}
	if file.Offer == match.Rematch {
		v.Offer.Rules = *cmp.Or(file.NextGame, new(v.Rules()))
	}
	for i, key := range file.Keys {
		seat := &v.Seats[v.MarkOf(game.X+game.Mark(i))]
		seat.Key = key
		seat.Spare = file.Spares[i]
		seat.Last = file.Deeds[i]
		seat.Away = key != ""
	}
	return storedRoom{view: v, finished: file.Finished, touched: file.Touched}, nil
}

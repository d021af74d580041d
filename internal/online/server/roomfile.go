package server

import (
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

// A roomFile is a room on disk. Its game is a record, and so is loaded by replaying.
type roomFile struct {
	Format  int        `json:"format"`
	Record  string     `json:"record"`
	Version int        `json:"version"`
	Round   int        `json:"round"`
	Score   wire.Score `json:"score"`
	Offer   match.Verb `json:"offer,omitempty"`
	OfferBy string     `json:"offer_by,omitempty"`
	Keys    [2]string  `json:"token_hashes"` // of those who were X and O in the first game
	Shared  bool       `json:"shared,omitempty"`
	Touched time.Time  `json:"touched"`
}

func encodeRoom(v match.View, touched time.Time) ([]byte, error) {
	f := roomFile{
		Format: ordinaryFormat, Record: v.Record.String(), Version: v.Version, Round: v.Round, Score: wire.Score(v.Score),
		Offer: v.Offer.Verb, OfferBy: wire.MarkName(v.Offer.By), Shared: v.Shared, Touched: touched.UTC(),
	}
	if v.Rules().Variant() != "" {
		f.Format = variantFormat
	}
	for i := range f.Keys {
		f.Keys[i] = v.Seats[v.MarkOf(game.X+game.Mark(i))].Key
	}
	return json.Marshal(f)
}

// decodeRoom returns a sitting whose players are away, until they connect again.
func decodeRoom(data []byte) (v match.View, touched time.Time, err error) {
	var f roomFile
	if err := json.Unmarshal(data, &f); err != nil {
		return v, touched, err
	}
	if f.Format != ordinaryFormat && f.Format != variantFormat {
		return v, touched, fmt.Errorf("it has format %d, and this program reads up to %d", f.Format, variantFormat)
	}
	record, err := game.ParseRecord([]byte(f.Record), game.Rules{})
	v = match.View{State: match.Restore(record), Shared: f.Shared}
	v.Version, v.Round, v.Score = f.Version, f.Round, match.Score(f.Score)
	v.Offer = match.Offer{Verb: f.Offer, By: wire.ParseMark(f.OfferBy)}
	for i, key := range f.Keys {
		seat := &v.Seats[v.MarkOf(game.X+game.Mark(i))]
		seat.Key, seat.Away = key, key != ""
	}
	return v, f.Touched, err
}

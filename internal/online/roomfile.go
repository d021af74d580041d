package online

import (
	"encoding/json"
	"fmt"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

const roomFormat = 1

// A roomFile is a room on disk. Its game is a record, and so is loaded by replaying.
type roomFile struct {
	Format  int        `json:"format"`
	Record  string     `json:"record"`
	Version int        `json:"version"`
	Round   int        `json:"round"`
	Score   scoreJSON  `json:"score"`
	Offer   match.Verb `json:"offer,omitempty"`
	OfferBy string     `json:"offer_by,omitempty"`
	Tokens  [2]string  `json:"token_hashes"`
	Shared  bool       `json:"shared,omitempty"`
	Touched time.Time  `json:"touched"`
}

func (c contents) encode() ([]byte, error) {
	s := c.sitting
	f := roomFile{
		Format: roomFormat, Record: s.Record.String(), Version: s.Version, Round: s.Round, Score: scoreJSON(s.Score),
		Tokens: [2]string(c.tokens[game.X:]), Shared: c.shared, Touched: c.touched.UTC(),
	}
	if s.Offer.By != game.None {
		f.Offer, f.OfferBy = s.Offer.Verb, s.Offer.By.String()
	}
	return json.Marshal(f)
}

func decodeRoom(data []byte) (contents, error) {
	var f roomFile
	if err := json.Unmarshal(data, &f); err != nil {
		return contents{}, err
	}
	if f.Format != roomFormat {
		return contents{}, fmt.Errorf("it has format %d, and this program reads %d", f.Format, roomFormat)
	}
	record, err := game.ParseRecord([]byte(f.Record), game.Rules{})
	return contents{
		sitting: match.State{
			Record: record, Version: f.Version, Round: f.Round, Score: match.Score(f.Score),
			Offer: match.Offer{Verb: f.Offer, By: parseMark(f.OfferBy)},
		},
		tokens: [...]string{game.X: f.Tokens[0], game.O: f.Tokens[1]}, shared: f.Shared, touched: f.Touched,
	}, err
}

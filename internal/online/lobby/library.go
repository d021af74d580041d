package lobby

import (
	"context"
	"encoding/json"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/archive"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// These questions are about a browser's library as a whole.

type importRequest struct {
	File     json.RawMessage   `json:"file"`     // an export, or a part of one
	Kept     map[string]string `json:"kept"`     // the records that the library has under its games' ids
	Progress string            `json:"progress"` // that the browser has
}

type importJSON struct {
	Arrivals []arrivalJSON `json:"arrivals"`
	Progress string        `json:"progress"`
	Faults   []string      `json:"faults"` // for each thing that was skipped
}

type arrivalJSON struct {
	Entry    entry `json:"entry"`
	Replaces bool  `json:"replaces"` // as in [archive.Arrival]
}

// importGames gives what a browser is to keep of an export.
func (*Lobby) importGames(_ context.Context, q Question) (any, error) {
	request, err := read[importRequest](q)
	if err != nil {
		return nil, err
	}
	file, err := archive.Parse(request.File)
	if err != nil {
		return nil, err
	}
	answer := importJSON{Arrivals: []arrivalJSON{}, Faults: []string{}}
	skip := func(err error) { answer.Faults = append(answer.Faults, "Skipped "+err.Error()+".") }
	find := keptGames(request.Kept)
	for _, g := range file.Games {
		arrival, err := archive.Merge(g, find)
		if err != nil {
			skip(err)
			continue
		}
		// Unless the export knows better, each person's mistakes are the importer's.
		e := entryOf(arrival.ID, match.View{State: match.Resume(arrival.Record)})
		if g.Mine != nil {
			e.Mine = g.Mine
		}
		answer.Arrivals = append(answer.Arrivals, arrivalJSON{Entry: e, Replaces: arrival.Replaces})
	}
	diary := &tutor.Memory{Text: request.Progress}
	if err := tutor.Import(diary, file.Progress); err != nil {
		skip(err)
	}
	answer.Progress = diary.Text
	return answer, nil
}

// keptGames returns a way to find a record by its id. Each is found once, so that an export which names one game
// again and again costs no more than any other.
func keptGames(texts map[string]string) func(id string) (game.Record, bool) {
	return func(id string) (game.Record, bool) {
		text := texts[id]
		delete(texts, id)
		kept, err := game.ParseRecord([]byte(text), game.Rules{})
		return kept, text != "" && err == nil
	}
}

// A tally is how many of a library's games have one outcome.
type tally struct {
	Outcome string `json:"outcome"` // as in a cover
	Games   int    `json:"games"`
}

type rankingJSON struct {
	Title  string       `json:"title"`
	Tables [][][]string `json:"tables"`
}

// scores gives the standings of each game.
func (*Lobby) scores(_ context.Context, q Question) (any, error) {
	request, err := read[struct{ Tallies []tally }](q)
	if err != nil {
		return nil, err
	}
	var book scene.ScoreBook
	for _, t := range request.Tallies {
		record, err := game.ParseRecord([]byte(t.Outcome), game.Rules{})
		if err != nil {
			return nil, err
		}
		book.Add(record, t.Games)
	}
	rankings := []rankingJSON{}
	for _, r := range book.Rankings() {
		rankings = append(rankings, rankingJSON{words.Capital(r.Rules.String()), [][][]string{r.Overall, r.HeadToHead}})
	}
	return rankings, nil
}

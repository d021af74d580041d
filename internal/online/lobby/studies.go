package lobby

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// The browser keeps a study as SGF, and sends it with each question. So that a step in a big one is as quick as in a
// small one, the lobby keeps the latest few big ones as it has read them, and the page tries their key first.

const (
	bigStudy    = 4000 // bytes
	mostStudies = 16
)

func newStudies() *lru.Cache[string, *study.Study] {
	studies, _ := lru.New[string, *study.Study](mostStudies) // the size is positive
	return studies
}

var errSendStudy = wire.Refuse(wire.Stale, "send the study again")

type openRequest struct {
	Data   []byte      `json:"data"`   // a file, or what was pasted
	Text   string      `json:"text"`   // or a record or a study of our own
	Packed string      `json:"packed"` // or a link's
	Parts  setup.Parts `json:"parts"`  // for data that states no rules
}

type openJSON struct {
	ID      string          `json:"id"`
	Text    string          `json:"text"`
	Title   string          `json:"title"`
	Picture scene.Thumbnail `json:"picture"`
	Record  string          `json:"record"` // of its game
	Moves   int             `json:"moves"`
	Remark  string          `json:"remark,omitempty"` // on what was passed over
}

// openStudy gives the study of whatever the page has.
func (*Lobby) openStudy(_ context.Context, q Question) (any, error) {
	request, err := read[openRequest](q)
	if err != nil {
		return nil, err
	}
	var s *study.Study
	switch {
	case len(request.Data)+len(request.Text) > study.MostShared:
		err = study.ErrTooBig
	case request.Packed != "":
		s, err = study.Unpack(request.Packed)
	case request.Text != "":
		s, err = study.Parse([]byte(request.Text))
	default:
		s, err = study.Open(request.Data, request.Parts, 1)
	}
	if board := setup.MislabelledBoard(err); board != "" {
		err = fmt.Errorf("%w; if it is only labelled wrongly, choose %s in Study", err, board)
	}
	if errors.Is(err, game.ErrNoSuchCell) && !request.Parts.Given() {
		err = fmt.Errorf("%w; moves that state no rules are played on 3x3, unless you choose a game in Study", err)
	}
	if err != nil {
		return nil, err
	}
	return openedJSON(s)
}

func openedJSON(s *study.Study) (openJSON, error) {
	text, err := textOf(s)
	return openJSON{
		ID:      s.ID(),
		Text:    text,
		Title:   s.Title(),
		Picture: scene.ThumbnailOf(s.Record.Game.Position()),
		Record:  s.Record.String(),
		Moves:   len(s.Record.Game.Moves()),
		Remark:  words.Capital(words.PassedOver(s.PassedOver, s.Record.Game.Start().Rules())),
	}, err
}

func textOf(s *study.Study) (string, error) {
	text := s.SGF()
	if len(text) > study.MostShared {
		return "", study.ErrTooBig
	}
	return text, nil
}

// A studyRequest is a question about a place in a study.
type studyRequest struct {
	Text  string      `json:"text"`
	Known string      `json:"known"` // its key, in place of the text
	Place study.Place `json:"place"`
}

// board returns a board whose study is its own, to change.
func (r studyRequest) board() (*study.Board, error) {
	switch {
	case r.Text == "":
		return nil, errSendStudy
	case len(r.Text) > study.MostShared:
		return nil, study.ErrTooBig
	}
	s, err := study.Parse([]byte(r.Text))
	if err != nil {
		return nil, err
	}
	return study.BoardAt(s, r.Place), nil
}

type stepStudyRequest struct {
	studyRequest
	Commands []study.Command `json:"commands"`
	Live     bool            `json:"live"` // two people are playing the game apart, so there is no advice
}

type stepStudyJSON struct {
	View     study.View    `json:"view"`
	Place    study.Place   `json:"place"`
	Position game.Position `json:"position"`       // to ask for lines with
	Text     string        `json:"text,omitempty"` // if it has changed
	Key      string        `json:"key,omitempty"`
	Refusal  string        `json:"refusal,omitempty"` // of the last command
}

// mostCommands is far more than anybody gives while one question is on its way.
const mostCommands = 500

// stepStudy carries out some commands at a study board.
func (l *Lobby) stepStudy(_ context.Context, q Question) (any, error) {
	request, err := read[stepStudyRequest](q)
	if err != nil {
		return nil, err
	}
	commands := request.Commands[:min(len(request.Commands), mostCommands)]
	known, cached := l.studies.Get(request.Known)
	cached = cached && !slices.ContainsFunc(commands, study.Command.MayChange)
	var board *study.Board
	if cached {
		board = study.BoardAt(known, request.Place)
	} else if board, err = request.board(); err != nil {
		return nil, err
	}
	answer := stepStudyJSON{Key: request.Known}
	for _, c := range commands {
		answer.Refusal = ""
		if err := board.Do(c); err != nil {
			answer.Refusal = words.Refusal(err, words.Labels{Rules: board.Game().Start().Rules()}) + "."
		}
	}
	if board.Changes > 0 {
		answer.Text, err = textOf(board.Study)
	}
	if !cached && err == nil {
		answer.Key = l.keepStudy(board.Study, cmp.Or(answer.Text, request.Text))
	}
	answer.View = board.View(words.Naming{})
	answer.Place = board.Place()
	answer.Position = board.Game().Position()
	if request.Live {
		answer.View.Caption = ""
		answer.View.Board = scene.BoardOf(board.Game(), false)
	}
	return answer, err
}

// keepStudy returns the key of a study that is big enough to keep, or "". Nothing may change it afterwards.
func (l *Lobby) keepStudy(s *study.Study, text string) string {
	if len(text) < bigStudy {
		return ""
	}
	key := fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
	l.studies.Add(key, s)
	return key
}

type linesRequest struct {
	Position game.Position `json:"position"`
	Look     int           `json:"look"`
}

type linesJSON struct {
	Lines  []coach.Line `json:"lines,omitempty"`
	Deeper bool         `json:"deeper,omitempty"`
}

// lines gives the best moves of a position, after one of ever longer looks.
func (l *Lobby) lines(ctx context.Context, q Question) (any, error) {
	request, err := read[linesRequest](q)
	if err != nil {
		return nil, err
	}
	var answer linesJSON
	err = l.search(ctx, q.Visitor, linesJob, func(ctx context.Context, options engine.Options) error {
		answer.Lines, answer.Deeper = coach.New(coach.Config{Engine: options}).Look(ctx, request.Position, request.Look)
		return nil
	})
	return answer, err
}

type arrangeRequest struct {
	Parts setup.Parts       `json:"parts"`
	Marks study.Arrangement `json:"marks"`
	Tap   game.Cell         `json:"tap"`
}

type arrangeJSON struct {
	Marks  study.Arrangement `json:"marks"`
	Board  scene.Board       `json:"board"`
	Status string            `json:"status"`
	Study  *openJSON         `json:"study,omitempty"` // if the marks make a position
}

// arrange takes a tap on a position that is being set up by hand.
func (*Lobby) arrange(_ context.Context, q Question) (any, error) {
	request, err := read[arrangeRequest](q)
	if err != nil {
		return nil, err
	}
	rules, err := request.Parts.Rules()
	if err != nil {
		return nil, err
	}
	marks := request.Marks[:min(len(request.Marks), rules.Cells())]
	if request.Tap != 0 {
		marks = marks.Cycle(request.Tap)
	}
	answer := arrangeJSON{Marks: marks, Board: marks.Board(rules)}
	p, fault := marks.Position(rules)
	if fault != nil {
		answer.Status = words.Capital(fault.Error()) + "."
		return answer, nil
	}
	s := study.OfPosition(p)
	answer.Status = study.NewBoard(s).View(words.Naming{}).Caption
	opened, err := openedJSON(s)
	answer.Study = &opened
	return answer, err
}

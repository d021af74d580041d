package lobby

import (
	"cmp"
	"context"

	"tictactoe.example/ttt.git/internal/online/relay"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A game through a relay has no room either. The page keeps its table and carries its messages, and each question
// brings the table. Only the site's own lobby is asked, since a table holds its seat's key.

type tableRequest struct {
	stamp
	wire.Request        // for a new table, a joining or an action
	Site         string `json:"site"`       // where an invitation leads
	Relay        string `json:"relay"`      // for a new table
	Invitation   string `json:"invitation"` // if no table is kept
	Kept         string `json:"kept"`

	Heard   []string   `json:"heard"`
	Audit   bool       `json:"audit"`   // the relay has no more messages than those
	Failure *int       `json:"failure"` // the status with which it last failed; 0 for no answer
	Join    bool       `json:"join"`
	Verb    match.Verb `json:"verb"`
}

type tableJSON struct {
	ID         string    `json:"id"`
	Invitation string    `json:"invitation"`
	Topic      string    `json:"topic"`
	Kept       string    `json:"kept"`
	Owed       string    `json:"owed,omitempty"`  // a message to post, and then to hear
	Doubt      bool      `json:"doubt,omitempty"` // it is time for an audit
	State      stateJSON `json:"state"`
	Entries    []entry   `json:"entries"` // for a player's library
}

// invite gives a new table.
func (*Lobby) invite(_ context.Context, q Question) (any, error) {
	request, err := read[tableRequest](q)
	if err != nil {
		return nil, err
	}
	host, errName := match.Person(request.Name)
	rules, errRules := request.Rules()
	mark, errMark := creatorsMark(request.Mark, seedOf(request.Key))
	if err := cmp.Or(errName, errRules, errMark); err != nil {
		return nil, err
	}
	table, err := relay.Host(relay.NewSeed(), host, mark, rules, request.Relay)
	if err != nil {
		return nil, err
	}
	return request.answer(table.View(), table), nil
}

// atTable gives a table after what it has heard, and what its player does.
func (*Lobby) atTable(_ context.Context, q Question) (any, error) {
	request, err := read[tableRequest](q)
	if err != nil {
		return nil, err
	}
	table, err := request.table()
	if err != nil {
		return nil, err
	}
	was := table.View()
	doubt := false
	switch {
	case request.Audit:
		table.Audit(request.Heard...)
	case request.Join:
		err = request.join(&table)
	case request.Verb != "":
		err = request.act(&table)
	default:
		doubt = table.Hear(request.Heard...)
	}
	if err != nil {
		return nil, err
	}
	answer := request.answer(was, table)
	answer.Doubt = doubt
	return answer, nil
}

func (request tableRequest) table() (relay.Table, error) {
	if request.Kept != "" {
		return relay.Decode([]byte(request.Kept))
	}
	invitation, err := relay.ParseInvitation(request.Invitation)
	return relay.Watch(invitation), err
}

func (request tableRequest) join(table *relay.Table) error {
	guest, err := match.Person(request.Name)
	if err != nil {
		return err
	}
	if table.Join(relay.NewSeed(), guest) != nil {
		return errFull
	}
	return nil
}

func (request tableRequest) act(table *relay.Table) error {
	action, err := readAction(request.Verb, request.Request, table.View().State)
	if err != nil {
		return err
	}
	if err := table.Do(action, request.Premise); err != nil {
		return notAllowed(err)
	}
	return nil
}

func (request tableRequest) answer(was match.View, table relay.Table) tableJSON {
	invitation := table.Invitation
	answer := tableJSON{
		ID:         invitation.ID(),
		Invitation: invitation.String(),
		Topic:      invitation.Topic(),
		Kept:       string(table.Encode()),
		Entries:    []entry{},
	}
	if table.Owes() {
		answer.Owed = table.Message()
	}
	for _, v := range table.Games() {
		v.Link = invitation.Link(request.Site)
		v.Record.Date = request.date()
		if request.Failure != nil {
			v.Relay.Trouble = relay.TroubleOf(*request.Failure)
		}
		e := roomEntry(answer.ID, v)
		e.Invitation = answer.Invitation
		if !v.Watching() {
			answer.Entries = append(answer.Entries, e)
		}
		answer.State = stateOf(was, v, e)
	}
	return answer
}

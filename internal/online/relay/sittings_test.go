package relay

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A simulation has two players and a watcher, and a relay that loses, repeats and reorders. It carries logs with no
// envelope, which would take most of its time.
type simulation struct {
	t       *testing.T
	chance  *rand.Rand
	devices []*Table // the host, the guest and a watcher
	relay   []log
	moves   [2][]int // the time of each move of a role's
	counted [2]map[int]bool
	told    [2]map[int]bool
}

func (s *simulation) act(r role) {
	table := s.devices[r]
	v := table.View()
	verbs := []match.Verb{match.Undo, match.Undo, match.Decline, match.Draw, match.Resign, match.Rematch}
	a := match.Action{Verb: verbs[s.chance.IntN(len(verbs))]}
	switch legal := v.Position().LegalMoves(); {
	case v.MyTurn() && s.chance.IntN(3) > 0:
		a = move(legal[s.chance.IntN(len(legal))])
	case v.Over() && s.chance.IntN(3) == 0:
		a = match.Action{Verb: match.Rematch, Rules: &game.Variants()[s.chance.IntN(2)]}
	case v.Over():
		a.Verb = match.Rematch
	}
	if table.do(a, v.Premise()) == nil && a.Verb == match.Move {
		s.moves[r] = append(s.moves[r], table.history.Tracks[r].last())
	}
	s.look(r)
}

// look notes which of a player's moves stand, and of which they can read that they did not count.
func (s *simulation) look(r role) {
	table := s.devices[r]
	said := strings.Contains(strings.TrimPrefix(table.View().Relay.Lapse, "the game had moved"), "move")
	for _, step := range table.history.Tracks[r].Steps {
		s.counted[r][step.Time] = true
	}
	for _, step := range table.lapsed() {
		s.counted[r][step.Time] = false
		s.told[r][step.Time] = s.told[r][step.Time] || said
	}
}

func (s *simulation) post(r role) {
	if table := s.devices[r]; table.Owes() {
		s.relay = append(s.relay, table.history.log)
		table.relayed = table.history.extent()
	}
}

func (s *simulation) deliver(device int, logs ...log) {
	s.devices[device].hear(slices.Clone(logs))
	if device < len(roles) {
		s.look(role(device))
	}
}

func (s *simulation) step() {
	r := roles[s.chance.IntN(2)]
	switch luck := s.chance.IntN(20); {
	case luck < 9:
		s.act(r)
		if luck > 0 { // or else the device is offline
			s.post(r)
		}
	case len(s.relay) == 0:
	case luck < 16:
		s.deliver(int(r), s.relay[len(s.relay)-1])
	case luck < 19:
		s.deliver(s.chance.IntN(len(s.devices)), s.relay[s.chance.IntN(len(s.relay))])
	default:
		s.relay = nil
	}
}

// finish has each device come online once more, one after another.
func (s *simulation) finish() {
	for _, r := range roles {
		s.devices[r].relayed = extent{}
		s.deliver(int(r), s.relay...)
		s.post(r)
	}
	for device := range s.devices {
		s.deliver(device, s.relay...)
	}
}

// check returns how many moves came too late.
func (s *simulation) check(seed int) (late int) {
	describe := func(table *Table) string {
		v := table.View()
		return fmt.Sprint(v.Record.String(), v.Round, v.Score, v.Offer, v.Version)
	}
	for _, table := range s.devices[1:] {
		if got, want := describe(table), describe(s.devices[host]); got != want {
			s.t.Fatalf("sitting %d: the host has\n%s\nand another\n%s", seed, want, got)
		}
	}
	for _, r := range roles {
		if s.devices[r].Owes() || s.devices[r.other()].history.Tracks[r].last() < slices.Max(append(s.moves[r], 0)) {
			s.t.Fatalf("sitting %d: a step of %d has not arrived", seed, r)
		}
		for _, time := range s.moves[r] {
			if !s.counted[r][time] && !s.told[r][time] {
				s.t.Fatalf("sitting %d: the move at %d was lost without a word", seed, time)
			}
			if !s.counted[r][time] {
				late++
			}
		}
	}
	return late
}

func TestEveryDeviceEndsTheSameAndNoMoveIsLostInSilence(t *testing.T) {
	const parts = 4
	sittings := 10_000
	if testing.Short() {
		sittings = 400
	}
	for part := range parts {
		t.Run(fmt.Sprint(part), func(t *testing.T) {
			t.Parallel()
			ann, bob := pair(t)
			late, rematches := 0, 0
			for seed := part; seed < sittings; seed += parts {
				s := simulation{
					t:       t,
					chance:  rand.New(rand.NewPCG(uint64(seed), 0)),
					devices: []*Table{new(*ann), new(*bob), new(Watch(ann.Invitation))},
					counted: [2]map[int]bool{{}, {}},
					told:    [2]map[int]bool{{}, {}},
				}
				for range 10 + s.chance.IntN(60) {
					s.step()
				}
				s.finish()
				late += s.check(seed)
				rematches += s.devices[host].View().Round
			}
			t.Log(late, "moves came too late;", rematches, "rematches")
			if late == 0 || rematches == 0 {
				t.Error("the sittings are too tame to show anything")
			}
		})
	}
}

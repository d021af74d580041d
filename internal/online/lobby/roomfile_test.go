package lobby

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// Every release must open these files. Never change them.
func TestRoomFormats(t *testing.T) {
	for _, want := range []struct {
		file, position string
		version        int
		offer          match.Verb
		next           string
	}{
		{"room1.json", ".../.x./...", 9, match.Undo, "3x3, 3 in a row"},
		{"room2.json", ".ox/.o./oxx@b2,c3,b1,b3,a3,c1", 21, match.Draw, "3x3, 3 in a row"},
		{"room1-finished.json", ".../.x./...", 9, match.Undo, "3x3, 3 in a row"},
		{"room1-proposal.json", "xxx/oo./...", 9, match.Rematch, "Ultimate"},
	} {
		data, err := os.ReadFile("testdata/" + want.file)
		if err != nil {
			t.Fatal(err)
		}
		stored, err := decodeRoom(data)
		if err != nil {
			t.Fatal(err)
		}
		v := stored.view
		seat, _ := seatOf(&v, "bob")
		if v.Position().String() != want.position || v.Version != want.version || v.Name(seat) != "Bob" {
			t.Errorf("%s: %+v", want.file, v)
		}
		if v.Score != (match.Score{O: 1}) || v.Offer.Verb != want.offer || v.Offer.By != game.X {
			t.Errorf("%s: %+v", want.file, v)
		}
		if v.Offer.Rules.String() != want.next {
			t.Errorf("%s: %+v", want.file, v)
		}
		var compact bytes.Buffer
		if json.Compact(&compact, data) != nil || !bytes.Equal(compact.Bytes(), encodeRoom(stored)) {
			t.Errorf("%s is written as %s", want.file, encodeRoom(stored))
		}
	}
}

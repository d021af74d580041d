package archive

import (
	"errors"
	"os"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
)

// Every release must open this file. Never change it.
func TestExportFormat1(t *testing.T) {
	data, err := os.ReadFile("testdata/export1.json")
	if err != nil {
		t.Fatal(err)
	}
	file, err := Parse(data)
	if err != nil || len(file.Games) != 2 || !strings.Contains(file.Progress, "exam") {
		t.Fatalf("%+v, %v", file, err)
	}
	for i, want := range []string{"xxx/oo./...", ".../.x./..."} {
		arrival, err := Merge(file.Games[i], func(string) (game.Record, bool) { return game.Record{}, false })
		if err != nil || arrival.ID != file.Games[i].ID || arrival.Record.Game.Position().String() != want {
			t.Errorf("%+v, %v", arrival, err)
		}
	}
}

func TestWhatIsNoExportIsRefused(t *testing.T) {
	for _, text := range []string{"", "[]", "{}", "tictactoe record 1", `{"tictactoe_export":1,"games":[`} {
		if _, err := Parse([]byte(text)); !errors.Is(err, ErrNotExport) {
			t.Errorf("%q: %v", text, err)
		}
	}
	_, err := Parse([]byte(`{"tictactoe_export":2,"games":"in another shape"}`))
	if err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Error(err)
	}
}

func TestAGameThatIsThereAlready(t *testing.T) {
	const monday, tuesday = "Date: 2027-01-04T00:00:00Z\nMoves: ", "Date: 2027-01-05T00:00:00Z\nMoves: "
	for _, tc := range []struct{ kept, arriving, want string }{
		{monday + "1 4 2 5 3", tuesday + "1 4 2 5 3", "left"},
		{tuesday + "1 4 2 5 3", monday + "1 4", "left"},
		{monday + "1 4", tuesday + "1 4 2", "replaced"},
		{tuesday + "1 4", monday + "1 4 2", "left"},
		{tuesday + "1 4", monday + "1 4 2 5 3", "replaced"},
		{monday + "1 4 7", tuesday + "1 4 2 5 3", "copied"},
		{monday + "1 2 4 5 7", tuesday + "1 4 2 5 3", "copied as practice"},
	} {
		kept, _ := game.ParseRecord([]byte(tc.kept), game.Rules{})
		arrival, err := Merge(Game{ID: "abcdefgh", Record: tc.arriving}, func(string) (game.Record, bool) {
			return kept, true
		})
		got := "left"
		switch {
		case arrival.Replaces:
			got = "replaced"
		case arrival.Record.Practice:
			got = "copied as practice"
		case arrival.ID != "abcdefgh":
			got = "copied"
		}
		if err != nil || got != tc.want {
			t.Errorf("%q over %q: %s, %v", tc.arriving, tc.kept, got, err)
		}
	}
}

func FuzzExport(f *testing.F) {
	f.Add(`{"tictactoe_export":1,"games":[{"id":"../../x","record":"5 1"},{"id":"con","record":"5"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, _ := Parse([]byte(text))
		for _, g := range file.Games {
			arrival, err := Merge(g, func(string) (game.Record, bool) { return game.Record{}, false })
			unsafe := len(arrival.ID) < 6 || strings.ContainsAny(arrival.ID, `./\: `)
			if err == nil && (unsafe || SafeID(arrival.ID) != arrival.ID) {
				t.Errorf("%q became %q", g.ID, arrival.ID)
			}
		}
	})
}

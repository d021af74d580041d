package svg

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
)

func TestANameStaysText(t *testing.T) {
	const name = `</title><script>&"` + "\uFFFF"
	r, _ := game.ParseRecord([]byte("X: "+name+"\n1 5 9 3 7 4 8"), game.Rules{})
	notes := coach.New(coach.Config{}).Review(t.Context(), r)
	file := Review(match.Resume(r), slices.Collect(coach.InOrder(notes)), false)
	var picture struct {
		Title string   `xml:"title"`
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(file, &picture); err != nil {
		t.Fatalf("%v:\n%s", err, file)
	}
	if !strings.HasPrefix(picture.Title, `</title><script>&" (X)`) {
		t.Errorf("the title is %q", picture.Title)
	}
	if !slices.Contains(picture.Texts, "The game turned at move 4, O 3. Instead: 2.") {
		t.Errorf("no turning point in %q", picture.Texts)
	}
}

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
	file := Review(match.Resume(r), slices.Collect(coach.InOrder(coach.New(coach.Config{}).Review(t.Context(), r))), false)
	var picture struct {
		Title string   `xml:"title"`
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(file, &picture); err != nil || !strings.HasPrefix(picture.Title, `</title><script>&" (X)`) ||
		!slices.Contains(picture.Texts, "The game turned at move 4, O 3. Instead: 2.") {
		t.Errorf("%v:\n%s", err, file)
	}
}

package plain

import (
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// spoken is the style for a screen reader. It draws nothing, and says only what is new.
type spoken struct{}

func (spoken) Naming(keypad bool) words.Naming { return words.Naming{Keypad: keypad, Aloud: true} }

func (spoken) greeting() string { return hello }

func (spoken) asksNames() bool { return true }

func (spoken) nameAdvice() string {
	return "To play the computer, give the name computer. " +
		"For a level, type computer:easy, with a colon; or auto, hard or perfect."
}

func (spoken) prompt(name string, _ scene.Board, _ words.Labels) string {
	return name + ", your move: "
}

func (spoken) showLink(*sitting) {}

func (spoken) showOpening(s *sitting) {
	g := s.view.Record.Game
	s.introduce()
	s.Out.Printf("%s is X, and %s is O.\n", s.view.Name(game.X), s.view.Name(game.O))
	if g.LastMove() != 0 {
		s.Out.Println("The game is under way.", s.scene.Board.Last())
	}
	if g.Ply() > 0 {
		s.showBoard(s.scene.Board)
	}
}

func (spoken) showMove(s *sitting, g game.Game) {
	cell := g.LastMove()
	mover := s.view.Name(g.Position().At(cell))
	b := scene.BoardOf(g, s.Naming.Keypad)
	s.Out.Printf("%s plays %s.%s\n", mover, b.Call(cell), b.Settled(cell))
}

func (spoken) showStepBack(s *sitting) { s.Out.Println("Taken back.", s.scene.Board.Last()) }

func (spoken) showTaken(*sitting) {}

// showResult names the line, which a listener cannot see, before the usual words.
func (spoken) showResult(s *sitting, winner game.Mark) {
	s.say(s.scene.Board.Line())
	numbered{}.showResult(s, winner)
}

func (spoken) Diagram(scene.Board) string { return "" }

// Table makes each row a line that has the headings in it, all but the first.
func (spoken) Table(rows [][]string) string {
	headings := rows[0]
	var lines []string
	for _, row := range rows[1:] {
		said := []string{row[0]}
		for i := 1; i < len(row); i++ {
			said = append(said, headings[i]+": "+row[i])
		}
		lines = append(lines, strings.Join(said, ". ")+".")
	}
	return strings.Join(lines, "\n")
}

// ID spells out the start of the id.
func (spoken) ID(id string) string {
	letters := strings.Split(text.Shorten(id, 4), "")
	return "Game " + strings.Join(letters, " ")
}

func (spoken) board(b scene.Board, _ bool) string { return b.Spoken() }

// paragraph is one line, with its signs in words.
func (spoken) paragraph(head, body string, _ int) string {
	body = signsInWords(strings.TrimSpace(body))
	return strings.TrimRight(head+body, " ")
}

func (spoken) position(_ game.Position, b scene.Board) string { return b.Spoken() + "\n" }

func (spoken) moveResults(r coach.Results, _ scene.Board) string { return signsInWords(r.Spoken()) }

func (spoken) noteLine(note coach.Note, l words.Labels, _ bool) (head, body string) {
	head = fmt.Sprintf("Move %d, %s %s. ", note.Ply, words.Mark(note.From.Turn()), l.Name(note.Cell))
	if note.TurningPoint { // it was told first, and a listener cannot skip what they have heard
		return head, note.Verdict() + " This is where the game turned."
	}
	return head, note.Verdict() + " " + note.Text
}

func (spoken) estimateLegend() string { return "" }

func (spoken) showsBoardOf(card *tutor.Card) bool { return card.Wait == tutor.ForMove || card.Picture }

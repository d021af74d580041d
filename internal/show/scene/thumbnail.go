package scene

import "tictactoe.example/ttt.git/game"

// A Thumbnail is as much of a board as a small picture shows. Browsers store it.
type Thumbnail struct {
	Width  int               `json:"width"`
	Height int               `json:"height"`
	Marks  string            `json:"marks"`            // a digit for each cell's mark, in reading order
	Fading game.Cell         `json:"fading,omitempty"` // whose mark goes next
	Lives  map[game.Cell]int `json:"lives,omitempty"`  // as in a [Cell]
	Line   []game.Cell       `json:"line,omitempty"`   // the ends of one that has ended the game
	Owners string            `json:"owners,omitempty"` // a digit for each group's, on a board with groups
}

// ThumbnailOf returns the thumbnail of a position.
func ThumbnailOf(p game.Position) Thumbnail {
	rules := p.Rules()
	marks := make([]byte, rules.Cells())
	for i := range marks {
		marks[i] = '0' + byte(p.At(game.Cell(i+1)))
	}
	var owners []byte
	for _, group := range p.Groups() {
		owners = append(owners, '0'+byte(group.Owner))
	}
	var line []game.Cell
	if p.Winner() != game.None {
		if strokes := BoardOf(game.NewGame(p), false).Strokes; len(strokes) > 0 {
			line = strokes[0][:]
		}
	}
	return Thumbnail{
		Width:  rules.Width(),
		Height: rules.Height(),
		Marks:  string(marks),
		Fading: p.Vanishes(),
		Lives:  lives(p),
		Line:   line,
		Owners: string(owners),
	}
}

package tutor

import "tictactoe.example/ttt.git/engine"

const (
	examName = "exam"

	ultimate  = "Variant: ultimate\n"
	vanishing = "Variant: vanishing\n"
	five      = "Board: 9x9\n"
)

// No question names a tile by its digit, since a keypad has others.
var lessons = []lesson{
	{"win", "Win", []exercise{
		{"1 4 2 5", "Three in a row wins. You are X: finish your row.", winsWithin(1)},
		{"9 2 3 5", "A row can run down, too. You are X: win.", winsWithin(1)},
		{"1 5 9 3 4", "Or from corner to corner. You are O: win before X does.", winsWithin(1)},
	}, "Two of mine and a gap? Take the gap."},

	{"block", "Block", []exercise{
		{"1 5 2", "X has two in a row. You are O: stop the third.", holds},
		{"5 1 9 3", "You are X, and cannot win yet. What must you do?", holds},
		{"2 5 1 3 7 4", "Look at every line. You are X.", holds},
	}, "Two of theirs and a gap? Block the gap."},

	{"fork", "Fork", []exercise{
		{"1 5 9 3", "One block cannot stop two lines. You are X: make two ways to win with one move. That is a fork.", winsWithin(3)},
		{"5 2 1 9", "You are X: find a fork.", winsWithin(3)},
		{"2 5 8 1 9", "You are O. A block can be a fork as well.", winsWithin(3)},
	}, "Make two threats at once."},

	{"defend", "Stop a fork", []exercise{
		{"2 5 4", "X could fork next. You are O: spoil it.", holds},
		{"1 5 9", "Now X has two corners to fork on, and you cannot take both. You are O: make a threat whose block is no fork.", holds},
		{"5 1 9", "You are O. Again, make a threat, and think where X must block.", holds},
	}, "Take the fork's tile, or make them block somewhere harmless."},

	{"openings", "Openings", []exercise{
		{"1", "X opens in a corner. You are O, and just one reply is safe.", holds},
		{"5", "X opens in the centre. You are O: four replies are safe.", holds},
		{"2", "X opens on an edge. You are O: stay close, or straight across.", holds},
	}, "Take the centre. If it is gone, take a corner."},

	{name: examName, title: "The exam"},

	{"ultimate", "Ultimate", []exercise{
		{ultimate + "e5", "Nine small boards make a big one. The tile that you play picks the board for your opponent. You are O: send X to the top right board.", sendsTo("top right")},
		{ultimate + "a6 c9 g9 b9 d9", "Three in a row wins a small board, and three boards in a row win the game. You are O: win this board.", does(engine.TakesBoard)},
		{ultimate + "e2 f4 i3 i8 h6 e8 e6 d9 c7 g1 b1 e3 e9 f7 g3 c8 h5 f5 h4 d3 a7 c1",
			"Sent to a closed board, O may play anywhere. You are X: give O no free choice, and no board to win.", does(engine.Confines)},
	}, "Before you play a tile, look at the board that it sends to."},

	{"vanishing", "Vanishing", []exercise{
		{vanishing + "2 3 1 4 5 8", "You keep only three marks: as you place a fourth, your oldest goes. You are X: win with the two that stay.", winsWithin(1)},
		{vanishing + "9 5 8 4 2 1", "O seems to threaten two lines, but O's oldest mark will be gone. You are X: block the real threat.", does(engine.Blocks)},
		{vanishing + "1 5 9 2 8 7 3", "A block vanishes too. You are O: find the move that wins by force.", winsWithin(7)},
	}, "Only the two newest marks count."},

	{"five", "Five in a row", []exercise{
		{five + "e5 e4 d5 a1 f5", "Here five in a row wins. X has an open three, with room at both ends. You are O: stop it.", holds},
		{five + "e5 a1 d5 i1 f5 a9", "This time O did not. You are X: make four with both ends open, which no block can stop.", winsWithin(3)},
		{five + "b5 a5 c5 a1 d5 i1 e3 i9 e4 a9", "A four must be blocked at once. You are X: make a four and an open three with one move.", winsWithin(5)},
		{five + "e5 a1 f5 i1 d3 a9 d4 i9", "You are X: make two open threes with one move.", winsWithin(5)},
	}, "Block an open three at once, and win with two threats in one move."},
}

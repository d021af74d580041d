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
	{
		name:  "win",
		title: "Win",
		exercises: []exercise{
			{
				record:   "1 4 2 5",
				question: "Three in a row wins. You are X: finish your row.",
				right:    winsWithin(1),
			},
			{
				record:   "9 2 3 5",
				question: "A row can run down, too. You are X: win.",
				right:    winsWithin(1),
			},
			{
				record:   "1 5 9 3 4",
				question: "Or from corner to corner. You are O: win before X does.",
				right:    winsWithin(1),
			},
		},
		rule: "Two of mine and a gap? Take the gap.",
	},

	{
		name:  "block",
		title: "Block",
		exercises: []exercise{
			{
				record:   "1 5 2",
				question: "X has two in a row. You are O: stop the third.",
				right:    holds,
			},
			{
				record:   "5 1 9 3",
				question: "You are X, and cannot win yet. What must you do?",
				right:    holds,
			},
			{
				record:   "2 5 1 3 7 4",
				question: "Look at every line. You are X.",
				right:    holds,
			},
		},
		rule: "Two of theirs and a gap? Block the gap.",
	},

	{
		name:  "fork",
		title: "Fork",
		exercises: []exercise{
			{
				record: "1 5 9 3",
				question: "One block cannot stop two lines. You are X: make two ways to win with one move. " +
					"That is a fork.",
				right: winsWithin(3),
			},
			{
				record:   "5 2 1 9",
				question: "You are X: find a fork.",
				right:    winsWithin(3),
			},
			{
				record:   "2 5 8 1 9",
				question: "You are O. A block can be a fork as well.",
				right:    winsWithin(3),
			},
		},
		rule: "Make two threats at once.",
	},

	{
		name:  "defend",
		title: "Stop a fork",
		exercises: []exercise{
			{
				record:   "2 5 4",
				question: "X could fork next. You are O: spoil it.",
				right:    holds,
			},
			{
				record: "1 5 9",
				question: "Now X has two corners to fork on, and you cannot take both. " +
					"You are O: make a threat whose block is no fork.",
				right: holds,
			},
			{
				record:   "5 1 9",
				question: "You are O. Again, make a threat, and think where X must block.",
				right:    holds,
			},
		},
		rule: "Take the fork's tile, or make them block somewhere harmless.",
	},

	{
		name:  "openings",
		title: "Openings",
		exercises: []exercise{
			{
				record:   "1",
				question: "X opens in a corner. You are O, and just one reply is safe.",
				right:    holds,
			},
			{
				record:   "5",
				question: "X opens in the centre. You are O: four replies are safe.",
				right:    holds,
			},
			{
				record:   "2",
				question: "X opens on an edge. You are O: stay close, or straight across.",
				right:    holds,
			},
		},
		rule: "Take the centre. If it is gone, take a corner.",
	},

	{name: examName, title: "The exam"},

	{
		name:  "ultimate",
		title: "Ultimate",
		exercises: []exercise{
			{
				record: ultimate + "e5",
				question: "Nine small boards make a big one. " +
					"The tile that you play picks the board for your opponent. " +
					"You are O: send X to the top right board.",
				right: sendsTo("top right"),
			},
			{
				record: ultimate + "a6 c9 g9 b9 d9",
				question: "Three in a row wins a small board, and three boards in a row win the game. " +
					"You are O: win this board.",
				right: does(engine.TakesBoard),
			},
			{
				record: ultimate + "e2 f4 i3 i8 h6 e8 e6 d9 c7 g1 b1 e3 e9 f7 g3 c8 h5 f5 h4 d3 a7 c1",
				question: "Sent to a closed board, O may play anywhere. " +
					"You are X: give O no free choice, and no board to win.",
				right: does(engine.Confines),
			},
		},
		rule: "Before you play a tile, look at the board that it sends to.",
	},

	{
		name:  "vanishing",
		title: "Vanishing",
		exercises: []exercise{
			{
				record: vanishing + "2 3 1 4 5 8",
				question: "You keep only three marks: as you place a fourth, your oldest goes. " +
					"You are X: win with the two that stay.",
				right: winsWithin(1),
			},
			{
				record: vanishing + "9 5 8 4 2 1",
				question: "O seems to threaten two lines, but O's oldest mark will be gone. " +
					"You are X: block the real threat.",
				right: does(engine.Blocks),
			},
			{
				record:   vanishing + "1 5 9 2 8 7 3",
				question: "A block vanishes too. You are O: find the move that wins by force.",
				right:    winsWithin(7),
			},
		},
		rule: "Only the two newest marks count.",
	},

	{
		name:  "five",
		title: "Five in a row",
		exercises: []exercise{
			{
				record: five + "e5 e4 d5 a1 f5",
				question: "Here five in a row wins. X has an open three, with room at both ends. " +
					"You are O: stop it.",
				right: holds,
			},
			{
				record:   five + "e5 a1 d5 i1 f5 a9",
				question: "This time O did not. You are X: make four with both ends open, which no block can stop.",
				right:    winsWithin(3),
			},
			{
				record:   five + "b5 a5 c5 a1 d5 i1 e3 i9 e4 a9",
				question: "A four must be blocked at once. You are X: make a four and an open three with one move.",
				right:    winsWithin(5),
			},
			{
				record:   five + "e5 a1 f5 i1 d3 a9 d4 i9",
				question: "You are X: make two open threes with one move.",
				right:    winsWithin(5),
			},
		},
		rule: "Block an open three at once, and win with two threats in one move.",
	},
}

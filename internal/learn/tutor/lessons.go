package tutor

import (
	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

const (
	examName = "exam"

	ultimate  = "Variant: ultimate\n"
	vanishing = "Variant: vanishing\n"
	five      = "Board: 9x9\n"
)

var fiveInARow, _ = game.NewRules(15, 15, 5, false)

// They are for a child of eight: no sentence has more than 15 words, and a word is shown on the board before it is
// used. None names a tile by its digit, since a keypad has others.
var lessons = []lesson{
	{
		name:  "win",
		title: "Win",
		exercises: []exercise{
			{
				record: "1 4 2 5",
				text:   "Three in a row wins. You are X: finish your row.",
				right:  winsWithin(1),
			},
			{
				record: "9 2 3 5",
				text:   "A row can run down, too. You are X: win.",
				right:  winsWithin(1),
			},
			{
				record: "1 5 9 3 4",
				text:   "Or from corner to corner. You are O: win before X does.",
				right:  winsWithin(1),
			},
		},
		rule: "Two of mine and a gap? Take the gap.",
	},

	{
		name:  "block",
		title: "Block",
		exercises: []exercise{
			{
				record: "1 5 2",
				text:   "Look: X has two in a row, and a gap. That is a threat. X could win next turn.",
			},
			{
				record: "1 5 2",
				text:   "You are O: block the threat.",
				right:  holds,
			},
			{
				record: "5 1 9 3",
				text:   "You are X, and cannot win yet. Find O's threat, and block it.",
				right:  holds,
			},
			{
				record: "2 5 1 3 7 4",
				text:   "Look at every line. You are X.",
				right:  holds,
			},
		},
		rule: "Two of theirs and a gap? Block the gap.",
	},

	{
		name:  "fork",
		title: "Fork",
		exercises: []exercise{
			{
				record: "3 5 7 9 1",
				text:   "Look: X has two threats at once. That is a fork. O can block only one, so X wins.",
			},
			{
				record: "1 5 9 3",
				text:   "You are X: make two threats with one move.",
				right:  winsWithin(3),
			},
			{
				record: "5 2 1 9",
				text:   "You are X: find a fork.",
				right:  winsWithin(3),
			},
			{
				record: "2 5 8 1 9",
				text:   "You are O. A block can be a fork as well.",
				right:  winsWithin(3),
			},
		},
		rule: "Make two threats at once.",
	},

	{
		name:  "defend",
		title: "Stop a fork",
		exercises: []exercise{
			{
				record: "2 5 4 9 1",
				text:   "Look: O was not careful, and X made a fork. Let us go back and stop it.",
			},
			{
				record: "2 5 4",
				text:   "X wants the corner between its two marks. You are O: spoil the fork.",
				right:  holds,
			},
			{
				record: "1 5 9 2",
				text:   "Here is a trick. O has made a threat, so X must block. X has no time to fork.",
			},
			{
				record: "1 5 9",
				text:   "X could fork on two corners. You are O: make a threat. Do not push X into a corner!",
				right:  holds,
			},
			{
				record: "5 1 9",
				text:   "You are O: make a threat again. First think where X must block.",
				right:  holds,
			},
			{
				record: "1 3 2 8",
				text:   "Now you are X. O's two marks could make a fork. Take a corner where their lines meet.",
				right:  holds,
			},
		},
		rule: "Take the fork's tile. Or make a threat, so that they must block.",
	},

	{
		name:  "openings",
		title: "Openings",
		exercises: []exercise{
			{
				record: "1 5",
				text:   "A move is safe if you can still win or draw. O took the centre. That is safe.",
			},
			{
				record: "1",
				text:   "X opens in a corner. You are O. Just one move is safe.",
				right:  holds,
			},
			{
				record: "5",
				text:   "X opens in the centre. You are O. Four moves are safe.",
				right:  holds,
			},
			{
				record: "2",
				text:   "X opens on an edge. You are O: stay close, or go straight across.",
				right:  holds,
			},
			{
				record: "2 1",
				text:   "Now you are X, and went first. Every first move is safe. Find a safe second move.",
				right:  holds,
			},
			{
				record: "2 7",
				text:   "You are X again. O took a far corner. Stay safe: is the centre free?",
				right:  holds,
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
				text: "Nine small boards make a big one. Your tile picks the next small board. " +
					"You are O: send X to the top right board.",
				right: sendsTo("top right"),
			},
			{
				record: ultimate + "a6 c9 g9 b9 d9",
				text: "Three in a row wins a small board. Three boards in a row win the game. " +
					"You are O: win this board.",
				right: does(engine.TakesBoard),
			},
			{
				record: ultimate + "e2 f4 i3 i8 h6 e8 e6 d9 c7 g1 b1 e3 e9 f7 g3 c8 h5 f5 h4 d3 a7 c1",
				text: "Sent to a closed board, O may play anywhere. " +
					"You are X: give O no free choice, and no board to win.",
				right: does(engine.Confines),
			},
		},
		rule:    "Before you play a tile, look where it sends them.",
		leadsTo: new(game.Variants()[0]),
	},

	{
		name:  "vanishing",
		title: "Vanishing",
		exercises: []exercise{
			{
				record: vanishing + "2 3 1 4 5 8",
				text: "You keep only three marks. As you place a fourth, your oldest goes. " +
					"You are X: win with the two that stay.",
				right: winsWithin(1),
			},
			{
				record: vanishing + "9 5 8 4 2 1",
				text:   "O seems to have two threats. But O's oldest mark will go. You are X: block the real threat.",
				right:  does(engine.Blocks),
			},
			{
				record: vanishing + "1 5 9 2 8 7 3",
				text:   "A block vanishes too. You are O: find the move that X cannot stop.",
				right:  winsWithin(7),
			},
		},
		rule:    "Only the two newest marks count.",
		leadsTo: new(game.Variants()[2]),
	},

	{
		name:  "five",
		title: "Five in a row",
		exercises: []exercise{
			{
				record: five + "e5 e4 d5 a1 f5",
				text: "Here five in a row wins. X has three, with room at both ends. That is an open three. " +
					"You are O: stop it.",
				right: holds,
			},
			{
				record: five + "e5 a1 d5 i1 f5 a9",
				text:   "This time O did not. You are X: make four, with room at both ends.",
				right:  winsWithin(3),
			},
			{
				record: five + "b5 a5 c5 a1 d5 i1 e3 i9 e4 a9",
				text:   "A four must be blocked at once. You are X: make a four and an open three together.",
				right:  winsWithin(5),
			},
			{
				record: five + "e5 a1 f5 i1 d3 a9 d4 i9",
				text:   "You are X: make two open threes with one move.",
				right:  winsWithin(5),
			},
		},
		rule:    "Block an open three at once. Win with two threats in one move.",
		leadsTo: &fiveInARow,
	},
}

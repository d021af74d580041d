package scene

import "tictactoe.example/ttt.git/internal/play/archive"

// PageSentences are what the page says of a game at moments of which only it knows, such as when it cannot reach the
// lobby.
type PageSentences struct {
	Sending   string `json:"sending"`
	Lost      string `json:"lost"`
	Gone      string `json:"gone"`
	WhyGone   string `json:"why_gone"`
	Hinting   string `json:"hinting"`
	Reviewing string `json:"reviewing"`
	NotBegun  string `json:"not_begun"` // to a tap on the board
	Watching  string `json:"watching"`  // likewise
	Changed   string `json:"changed"`   // in another tab, so that a tap here came too late
	NoScores  string `json:"no_scores"`
	Imported  string `json:"imported"` // with three numbers to fill in
	Called    string `json:"called"`   // in the tab's title
}

// ForPage returns the page's sentences. A host's page has some of its own.
func ForPage(hosted bool) PageSentences {
	s := PageSentences{
		Sending:   sending + "…",
		Lost:      connectionLost,
		Gone:      "This game has expired.",
		WhyGone:   "It was left alone for too long.",
		Hinting:   "Looking for a good move…",
		Reviewing: "The coach is thinking…",
		NotBegun:  "The game begins once both have joined.",
		Watching:  "You are watching this game.",
		Changed:   "This has moved on in another tab.",
		Imported:  archive.TallyFormat,
		NoScores:  NoRankings,
		Called:    "Your turn",
	}
	if hosted {
		s.Gone = "This link has closed."
		s.WhyGone = "The host has begun another game: ask for its link."
	}
	return s
}

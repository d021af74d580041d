package server

import "tictactoe.example/ttt.git/internal/online/lobby"

// A limitedShelf runs only so many saves at once, so that each can open its files.
type limitedShelf struct {
	lobby.Shelf
	saving chan struct{} // holds a token for each save under way
}

func (s limitedShelf) Put(name string, data []byte) error {
	s.saving <- struct{}{}
	defer func() { <-s.saving }()
	return s.Shelf.Put(name, data)
}

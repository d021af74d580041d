package server

import (
	"net/http"

	"tictactoe.example/ttt.git/internal/online/wire"
)

var (
	errNoRoute = wire.Refuse(http.StatusNotFound, "there is no such route")
	errNoGame  = wire.ErrNoGame
	errNoToken = wire.Refuse(http.StatusUnauthorized, "only a player can do that: send Authorization: Bearer TOKEN")
	errNoSeat  = wire.Refuse(http.StatusForbidden, "that token has no seat in this game")
	errFull    = wire.Refuse(http.StatusConflict, "both seats are taken")
	errStale   = wire.Refuse(http.StatusConflict, "the game has changed since you last saw it")
	errBusy    = wire.Refuse(http.StatusServiceUnavailable, "the computer is busy with other games: try again in a moment")
)

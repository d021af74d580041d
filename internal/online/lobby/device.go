package lobby

// deviceSlowness stretches the limits on searching for a phone, whose owner can always leave.
const deviceSlowness = 20

// OnDevice returns a lobby for the page on one person's own device. It has no rooms, and so needs no shelf. pause is
// called many times a millisecond while it searches.
func OnDevice(pause func()) *Lobby {
	l := newLobby(Config{Private: true})
	l.pause = pause
	l.slowness = deviceSlowness
	return l
}

// StopReviews ends the work that goes on while nobody asks. A review that is asked for again begins again.
func (l *Lobby) StopReviews() { l.reviews.Purge() }

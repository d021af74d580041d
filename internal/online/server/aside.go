package server

import "time"

// Work on a room needs a deep stack, which each of thousands of open connections would otherwise
// grow and keep. So a few goroutines that have grown theirs do it for all.

// aside has work done on another goroutine, and waits.
func (s *Server) aside(work func()) { s.meanwhile(work)() }

// meanwhile starts work on another goroutine, and returns a function that waits for it.
func (s *Server) meanwhile(work func()) (wait func()) {
	panicked := make(chan any, 1)
	job := func() {
		defer func() { panicked <- recover() }()
		work()
	}
	select {
	case s.jobs <- job:
	default:
		go s.assist(job)
	}
	return func() {
		if cause := <-panicked; cause != nil {
			panic(cause) // where net/http confines it to the one request
		}
	}
}

// assist does a job, and further ones for as long as they keep coming.
func (s *Server) assist(job func()) {
	const patience = time.Second
	for idle := time.NewTimer(patience); ; {
		job()
		idle.Reset(patience)
		select {
		case job = <-s.jobs:
		case <-idle.C:
			return
		}
	}
}

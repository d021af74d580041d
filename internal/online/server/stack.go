package server

// onOwnStack does some work on a goroutine of its own, and waits for it.
//
// Work on a room needs a deep stack, which each of thousands of open connections would otherwise grow and keep. That
// would add two thirds to the memory for a game in BenchmarkLoad.
func onOwnStack(work func()) {
	panicked := make(chan any)
	go func() {
		defer func() { panicked <- recover() }()
		work()
	}()
	if cause := <-panicked; cause != nil {
		panic(cause) // where net/http confines it to the one request
	}
}

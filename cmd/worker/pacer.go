//go:build js && wasm

package main

import (
	"syscall/js"
	"time"
)

// longestRun is how long a search keeps the worker from hearing the page.
const longestRun = 20 * time.Millisecond

// A pacer interrupts long work. Go returns to JavaScript only when every goroutine is blocked, and until it does no
// message arrives and no deadline fires.
//
// It waits for a message to itself, which comes after those that are queued. A timer would do too, but browsers hold
// a chain of those to 4 ms each.
type pacer struct {
	since   time.Time
	port    js.Value
	arrived chan struct{}
}

func newPacer() *pacer {
	channel := js.Global().Get("MessageChannel").New()
	p := &pacer{port: channel.Get("port1"), arrived: make(chan struct{})}
	channel.Get("port2").Set("onmessage", export(func([]js.Value) {
		close(p.arrived)
		p.arrived = make(chan struct{})
		p.since = time.Now()
	}))
	return p
}

// letEventsIn is called often, and blocks for a moment whenever the work has run for long enough.
func (p *pacer) letEventsIn() {
	if time.Since(p.since) >= longestRun {
		p.port.Call("postMessage", nil)
		<-p.arrived
	}
}

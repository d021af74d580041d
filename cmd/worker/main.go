//go:build js && wasm

// Worker is the lobby of the static site. It runs in a Web Worker, whose script hands it the page's questions.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// softMemory has garbage collected early, since WebAssembly never gives memory back.
const softMemory = 48 << 20

// A worker needs no lock: there is one thread, and no goroutine is ever preempted.
type worker struct {
	lobby   *lobby.Lobby
	cancels map[int]context.CancelFunc // of the questions in hand, by their ids
}

func main() {
	debug.SetMemoryLimit(softMemory)
	w := worker{lobby: lobby.OnDevice(newPacer().letEventsIn), cancels: map[int]context.CancelFunc{}}
	js.Global().Set("lobby", map[string]any{
		"ask":    export(func(args []js.Value) { w.ask(args[0].Int(), args[1].String(), args[2].String()) }),
		"cancel": export(func(args []js.Value) { w.cancel(args[0].Int()) }),
		"rest":   export(func([]js.Value) { w.lobby.StopReviews() }),
	})
	post(map[string]any{"ready": true})
	select {}
}

// export makes a function for JavaScript to call. It must not block.
func export(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}

func post(message map[string]any) { js.Global().Call("postMessage", message) }

func (w worker) ask(id int, name, body string) {
	ctx, cancel := context.WithCancel(context.Background())
	w.cancels[id] = cancel
	go func() {
		defer w.cancel(id)
		answer, err := w.lobby.Answer(ctx, lobby.Question{Name: lobby.PagePrefix + name, Body: []byte(body)})
		if err != nil {
			refusal := wire.RefusalOf(err)
			post(map[string]any{"id": id, "error": refusal.Reason, "code": string(refusal.Code)})
			return
		}
		post(map[string]any{"id": id, "answer": string(answer)})
	}()
}

func (w worker) cancel(id int) {
	if cancel := w.cancels[id]; cancel != nil {
		cancel()
		delete(w.cancels, id)
	}
}

// Site writes the whole game as a static site, which any file server can publish under any path. Run it in the
// checkout; it needs only Go.
//
//	go run ./cmd/site FOLDER
package main

import (
	"log"

	"tictactoe.example/ttt.git/cmd/internal/site"
)

func main() {
	log.SetFlags(0)
	options, args := site.ParseFlags()
	if len(args) != 1 {
		log.Fatal("usage: go run ./cmd/site [--relay URL] [--site URL] FOLDER")
	}
	size, err := site.Write(args[0], options)
	if err != nil {
		log.Fatal("site: ", err)
	}
	log.Printf("Wrote %s: %.1f MB", args[0], float64(size)/1e6)
}

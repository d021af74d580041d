// Site writes the whole game as a static site, which any file server can publish under any path. Run it in the
// checkout; it needs only Go.
//
//	go run ./cmd/site FOLDER
package main

import (
	"log"
	"os"
	"strings"

	"tictactoe.example/ttt.git/cmd/internal/site"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: go run ./cmd/site FOLDER")
	}
	size, err := site.Write(os.Args[1])
	if err != nil {
		log.Fatal("site: ", err)
	}
	log.Printf("Wrote %s: %.1f MB", os.Args[1], float64(size)/1e6)
}

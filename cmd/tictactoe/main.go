// Tictactoe plays tic-tac-toe in a terminal. Run it with --help for more.
package main

import (
	"os"

	"tictactoe.example/ttt.git/internal/cli"
)

func main() { os.Exit(cli.Main()) }

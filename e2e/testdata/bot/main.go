// Bot plays by the JSON protocol, with the flaw that its first argument names, or greedily by
// CodinGame's. Its own play is for 3x3 only, and owes nothing to the engine.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

type turn struct {
	Position string
	ToMove   string `json:"to_move"`
	Legal    []string
}

func main() {
	if os.Args[1] == "codingame" {
		playCodinGame()
		return
	}
	held := bufio.NewWriter(os.Stdout)
	defer held.Flush()
	in := json.NewDecoder(os.Stdin)
	for t, asked := (turn{}), 0; in.Decode(&t) == nil; asked++ {
		board, me := strings.ReplaceAll(t.Position, "/", ""), t.ToMove
		switch os.Args[1] {
		case "first":
			fmt.Println(t.Legal[0])
		case "noting":
			fmt.Fprintln(os.Stderr, "I see", t.Position)
			fmt.Println(t.Legal[0])
		case "only-o":
			fmt.Println(1 + best(board, "o"))
		case "minimax":
			fmt.Println(1 + best(board, me))
		case "greedy":
			fmt.Println(1 + greedy(board, me, 0, 1, 2, 3, 4, 5, 6, 7, 8))
		case "corners":
			if board == "x...o...x" || board == "..x.o.x.." {
				fmt.Println(1 + greedy(board, me, 0, 2, 6, 8))
			} else {
				fmt.Println(1 + best(board, me))
			}
		case "one-hole":
			if board == "x...o..x." {
				fmt.Println("b1")
			} else {
				fmt.Println(1 + best(board, me))
			}
		case "wavering":
			if board == "........." && asked%2 == 1 {
				fmt.Println("b2")
			} else {
				fmt.Println(1 + best(board, me))
			}
		case "crash":
			fmt.Fprint(os.Stderr, strings.Repeat("old news\n", 1<<16), "\x1b[31mIndexError\x1b[0m: \aline 7\n")
			os.Exit(3)
		case "once":
			fmt.Println(t.Legal[0])
			return
		case "hang":
			time.Sleep(time.Hour)
		case "family":
			child := exec.Command("sleep", "1000")
			_ = child.Start()
			_ = os.WriteFile(os.Args[2], fmt.Appendln(nil, os.Getpid(), child.Process.Pid), 0o600)
			time.Sleep(time.Hour)
		case "flood":
			for chunk := []byte(strings.Repeat(os.Args[2], 4096)); ; {
				_, _ = os.Stdout.Write(chunk)
			}
		case "unflushed":
			fmt.Fprintln(held, t.Legal[0])
		case "say":
			fmt.Println(os.Args[2])
		}
	}
}

// playCodinGame knows the board only from the moves that it has heard and made.
func playCodinGame() {
	in, board, me := bufio.NewReader(os.Stdin), ".........", "o"
	for {
		var row, column, legal int
		if _, err := fmt.Fscan(in, &row, &column, &legal); err != nil {
			return
		}
		if row < 0 {
			me = "x"
		} else {
			board = with(board, 3*row+column, other(me))
		}
		for range legal {
			_, _ = fmt.Fscan(in, &row, &column)
		}
		cell := greedy(board, me, 0, 1, 2, 3, 4, 5, 6, 7, 8)
		board = with(board, cell, me)
		fmt.Println(cell/3, cell%3)
	}
}

func won(board, mark string) bool {
	for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if board[l[0]] == mark[0] && board[l[1]] == mark[0] && board[l[2]] == mark[0] {
			return true
		}
	}
	return false
}

func other(mark string) string { return strings.Replace("xo", mark, "", 1) }

func with(board string, i int, mark string) string { return board[:i] + mark + board[i+1:] }

// greedy wins or blocks, and otherwise takes the first free one of some cells.
func greedy(board, me string, cells ...int) int {
	for _, mark := range []string{me, other(me), ""} {
		for _, i := range cells {
			if board[i] == '.' && (mark == "" || won(with(board, i, mark), mark)) {
				return i
			}
		}
	}
	panic("no move")
}

func best(board, me string) int {
	cell, _ := minimax(board, me)
	return cell
}

var solved = map[string][2]int{}

func minimax(board, me string) (cell, value int) {
	if known, ok := solved[board]; ok {
		return known[0], known[1]
	}
	if won(board, other(me)) {
		return 0, -1
	}
	value = -2
	for i := range board {
		if board[i] == '.' {
			if _, reply := minimax(with(board, i, me), other(me)); -reply > value {
				cell, value = i, -reply
			}
		}
	}
	if value == -2 {
		return 0, 0
	}
	solved[board] = [2]int{cell, value}
	return cell, value
}

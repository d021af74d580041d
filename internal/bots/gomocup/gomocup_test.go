package gomocup

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

func talk(ctx context.Context, mover match.Mover, commands string) (string, error) {
	var answers strings.Builder
	config := Config{Version: "1.2", Mover: func(int) match.Mover { return mover }}
	err := Serve(ctx, config, text.NewLines(strings.NewReader(commands)), text.NewWriter(&answers))
	return answers.String(), err
}

func TestProtocol(t *testing.T) {
	const move, refused = `\d+,\d+`, `ERROR .+`
	// We have four on row 0, and so have they on row 9. The stones are in no order.
	const fours = "BOARD|3,9,2|0,9,2|1,9,2|2,9,2|1,0,1||0,0,1|3,0,1|2,0,1|DONE"
	for commands, answers := range map[string]string{
		"START 15|BEGIN|TURN 0,0|END|BEGIN":                      `OK|` + move + `|` + move,
		"start 20||info folder C:\\a b|INFO x 1|ABOUT":           `OK|name="tictactoe", version="1\.2"`,
		"RECTSTART 20,5|TURN 19,4|TURN 4,19":                     `OK|` + move + `|ERROR 4,19 is off the board`,
		"START 15|" + fours + "|TAKEBACK 4,0|TAKEBACK 3,0|BEGIN": `OK|4,0|OK|OK|4,9`,
		"START 4|START 21|START x|START|BEGIN|BOARD|DONE":        strings.Repeat(refused+"|", 5) + refused,
		"START 15|INFO rule 1|TURN 1,1|INFO rule 0|TURN 1,1":     `OK|ERROR rule 1 .+|` + move,
		"INFO max_memory 1000|START 15|BEGIN":                    `OK|ERROR max_memory .+`,
		"START 15|BOARD|1,1,3|DONE|BOARD|1,1,1|2,2,1|DONE|BEGIN": `OK|` + refused + `|` + move + `|` + move,
		"start 15 15|start 20 5|TURN 19,4|START 15 15 15":        `OK|OK|` + move + `|` + refused,
		"START 15|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|DONE":            `OK|4,0`,
		"START 15|BOARD|0,14,1|1,14,1|3,14,1|4,14,1|7,7,2|DONE":  `OK|2,14`,
		"START 15|SWAP2BOARD|7,7|DONE|PLAY 1,1":                  `OK|UNKNOWN .+|UNKNOWN .+`,

		"START 15|TURN 7,7|TURN 7,7|RESTART|TURN 7,7|TAKEBACK 0,14": strings.Join(
			[]string{"OK", move, refused, "OK", move, refused}, "|"),
	} {
		mover := match.Computer(engine.Options{}, time.Second)(match.ComputerOf(engine.Perfect))
		got, err := talk(t.Context(), mover, strings.ReplaceAll(commands+"|", "|", "\r\n"))
		want := regexp.MustCompile(`^` + strings.ReplaceAll(answers+"|", "|", "\n") + `$`)
		if !want.MatchString(got) || err != nil {
			t.Errorf("%s:\n%s%v", commands, got, err)
		}
	}
}

func TestTheTimeForAMove(t *testing.T) {
	for infos, want := range map[string]time.Duration{
		"timeout_turn 0": 0,
		"timeout_turn 100|timeout_match 0|time_left 2147483647": 90 * time.Millisecond,
		"timeout_turn 30000|timeout_match 15000":                900 * time.Millisecond,
		"timeout_turn 30000|timeout_match 15000|time_left -5":   0,
	} {
		var b brain
		for info := range strings.SplitSeq(infos, "|") {
			b.inform(info)
		}
		if got := b.limits.forMove(); got != want {
			t.Errorf("%s: %v, want %v", infos, got, want)
		}
	}
}

func FuzzProtocol(f *testing.F) {
	f.Add("START 6\nINFO rule 0\nBOARD\n1,1,2\nDONE\nTURN 0,0\nTAKEBACK 0,0\nRESTART\nRECTSTART 5,3\nBEGIN\nABOUT\nEND")
	answer := regexp.MustCompile(`^((OK|\d+,\d+|ERROR .+|UNKNOWN .+|name=.+)\n)*$`)
	// The protocol is what is tried here, so the mover does not search.
	first := match.MoverFunc(func(_ context.Context, g game.Game) (match.Answer, error) {
		return match.Answer{Cell: g.Position().LegalMoves()[0]}, nil
	})
	f.Fuzz(func(t *testing.T, commands string) {
		if got, _ := talk(t.Context(), first, commands); !answer.MatchString(got) {
			t.Errorf("%q", got)
		}
	})
}

func TestEndWhileThinking(t *testing.T) {
	in, board := io.Pipe()
	defer board.Close()
	endless := match.MoverFunc(func(ctx context.Context, _ game.Game) (match.Answer, error) {
		_, _ = io.WriteString(board, "INFO time_left 5\r\nEND\r\n")
		<-ctx.Done()
		if !errors.Is(ctx.Err(), context.Canceled) {
			t.Error("the search went on until", ctx.Err())
		}
		return match.Answer{Cell: 1}, nil
	})
	go func() { _, _ = io.WriteString(board, "START 15\r\nBEGIN\r\n") }()
	var answers strings.Builder
	config := Config{Time: 30 * time.Second, Mover: func(int) match.Mover { return endless }}
	err := Serve(t.Context(), config, text.NewLines(in), text.NewWriter(&answers))
	if err != nil || answers.String() != "OK\n" {
		t.Error(&answers, err)
	}
}

func TestAsides(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]bool{
		"MESSAGE dep":                 true,
		"debug 7,7":                   true,
		"- ev -120 nd 34k tm 52":      true,
		"-":                           true,
		"ev -120 nd 34k tm 52":        true,
		"7,7":                         false,
		"7 , 7 is best":               false,
		"h8":                          false,
		"7 7":                         false,
		"OK":                          false,
		"ERROR only 20 by 20 will do": false,
	} {
		if got := IsAside(line); got != want {
			t.Errorf("%q: %v", line, got)
		}
	}
}

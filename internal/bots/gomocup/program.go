package gomocup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/text"
)

// A Program is a running Gomocup engine, and a [match.Mover] for one game.
// It is sent only what the protocol makes
// mandatory; some engines never answer ABOUT.
type Program struct {
	cmd     *exec.Cmd
	in      io.Writer
	out     *text.Lines
	playing bool // it has been sent the board
}

// Launch starts a program for a square board.
func Launch(ctx context.Context, path string, size int, perMove time.Duration) (*Program, error) {
	p := &Program{cmd: exec.CommandContext(ctx, path)}
	p.cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	in, errIn := p.cmd.StdinPipe()
	out, errOut := p.cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut, p.cmd.Start()); err != nil {
		return nil, err
	}
	p.in, p.out = in, text.NewLines(out)
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	if answer, err := p.ask(ctx, fmt.Sprint("START ", size)); answer != "OK" {
		p.End()
		return nil, errors.Join(fmt.Errorf("%s answered START with %q", path, answer), err)
	}
	p.send(fmt.Sprint("INFO timeout_turn ", perMove.Milliseconds()), "INFO timeout_match 100000000",
		fmt.Sprint("INFO max_memory ", 350<<20), "INFO rule 0")
	return p, nil
}

// send ignores a failure, which the next answer's absence shows.
func (p *Program) send(lines ...string) {
	_, _ = io.WriteString(p.in, strings.Join(lines, "\r\n")+"\r\n")
}

func (p *Program) ask(ctx context.Context, command string) (string, error) {
	p.send(command)
	for {
		line, err := p.out.Read(ctx)
		if word, _, _ := strings.Cut(line, " "); err != nil || word != "" && word != "MESSAGE" && word != "DEBUG" {
			return strings.TrimSpace(line), err
		}
	}
}

// Move implements [match.Mover].
func (p *Program) Move(ctx context.Context, g game.Game) (match.Answer, error) {
	position := g.Position()
	at := func(c game.Cell) string {
		x, y := position.Rules().Locate(c)
		return fmt.Sprintf("%d,%d", x, y)
	}
	p.send("INFO time_left 100000000")
	command := "TURN " + at(g.LastMove())
	if !p.playing {
		p.send("BOARD")
		for _, c := range g.Moves() {
			owner := ",2"
			if position.At(c) == position.Turn() {
				owner = ",1"
			}
			p.send(at(c) + owner)
		}
		command, p.playing = "DONE", true
	}
	answer, err := p.ask(ctx, command)
	if err != nil {
		return match.Answer{}, err
	}
	var x, y int
	if _, err := fmt.Sscanf(answer, "%d,%d", &x, &y); err != nil {
		return match.Answer{}, fmt.Errorf("answered %q", answer)
	}
	return match.Answer{Cell: position.Rules().CellAt(x, y)}, nil
}

// End tells the program to go, and kills it if it stays.
func (p *Program) End() {
	p.send("END")
	impatient := time.AfterFunc(time.Second, func() { _ = p.cmd.Process.Kill() })
	defer impatient.Stop()
	_ = p.cmd.Wait()
}

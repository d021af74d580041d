//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestNoChildOutlivesUs(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		args []string
		end  os.Signal
	}{
		"Ctrl-C in a game":    {[]string{"-o", "Ann", "--time=1h", "-x"}, os.Interrupt},
		"SIGTERM in an arena": {[]string{"arena", "--time=1h", "computer"}, syscall.SIGTERM},
		"Ctrl-C in an audit":  {[]string{"audit", "--time=1h"}, os.Interrupt},
		"a forfeit":           {[]string{"audit", "--time=100ms"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(t.TempDir(), "pids")
			p := start(t, t.TempDir(), append(tc.args, bot(t, "family '"+file+"'"))...)
			var pids [2]int
			eventually(t, func() error {
				data, _ := os.ReadFile(file)
				_, err := fmt.Sscanln(string(data), &pids[0], &pids[1])
				return err
			})
			if tc.end != nil {
				_ = p.cmd.Process.Signal(tc.end)
			}
			_ = p.cmd.Wait()
			for _, pid := range pids {
				eventually(t, func() error {
					stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
					zombie := strings.Contains(string(stat), ") Z") // dead, but no parent has waited for it
					if syscall.Kill(pid, 0) == nil && !zombie {
						return fmt.Errorf("process %d lives", pid)
					}
					return nil
				})
			}
		})
	}
}

// trap returns a program that leaves a trace, which fails the test. Its path is short enough for a name.
func trap(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "t") //nolint:usetesting // its folder is too deep
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "t")
	_ = os.WriteFile(path, []byte("#!/bin/sh\n: >\"$0.ran\"\n"), 0o700)
	run(t, 1, "", "audit", "program:"+path)
	if os.Remove(path+".ran") != nil {
		t.Fatal("the trap does not work")
	}
	t.Cleanup(func() {
		if os.Remove(path+".ran") == nil {
			t.Error("the program was started")
		}
		_ = os.RemoveAll(dir)
	})
	return path
}

func TestARecordStartsNoProgram(t *testing.T) {
	t.Parallel()
	path, file := trap(t), filepath.Join(t.TempDir(), "game")
	for text, status := range map[string]int{
		"X: program:PATH\nMoves: 5 1":          0,
		"(;PB[gomocup:PATH];B[hh];W[aa])":      0,
		"X: computer:program:PATH\nMoves: 5 1": 2,
	} {
		_ = os.WriteFile(file, []byte(strings.ReplaceAll(text, "PATH", path)), 0o600)
		run(t, status, "quit\n", "resume", file)
		run(t, 0, "", "review", "--time=1ms", file)
	}
	home := t.TempDir()
	_ = os.Mkdir(filepath.Join(home, "games"), 0o700)
	_ = os.WriteFile(filepath.Join(home, "games", "a.txt"), []byte("X: computer:program:"+path+"\nMoves: 5 1"), 0o600)
	term := openTerminal(t, 200, 24, command(t, home))
	term.see("to resume")
	term.press(ctrl("r"))
	term.exits(1)
	term.see("does not keep its command")
}

func TestATypedNameStartsNoProgram(t *testing.T) {
	t.Parallel()
	path := trap(t)
	out, _ := run(t, 0, "program:"+path+"\ncodingame:"+path+"\n1\n2\nquit\n")
	matches(t, out, "Welcome program:")
	term := openTerminal(t, 80, 24, command(t, t.TempDir()))
	term.see("Welcome")
	term.press("program:" + path + enter + "computer:program:" + path + enter + "12")
	term.see("played 2")
}

func TestNoRoomAndNoRequestStartsAProgram(t *testing.T) {
	t.Parallel()
	path, home := trap(t), t.TempDir()
	server := start(t, home, "serve", anyPort)
	ann := start(t, t.TempDir(), "join", server.url(), "-x", "program:"+path)
	api := strings.Replace(ann.url(), "/g/", "/api/games/", 1)
	post := func(url, token, body string) (answer struct{ ID, Token, Error string }) {
		req, _ := http.NewRequest(http.MethodPost, url, strings.NewReader(body))
		req.Header.Set("Authorization", "Bearer "+token)
		if resp, err := http.DefaultClient.Do(req); err == nil {
			_ = json.NewDecoder(resp.Body).Decode(&answer)
			_ = resp.Body.Close()
		}
		return answer
	}
	own := post(server.url()+"/api/games", "", `{"mark":"o"}`)
	refused := post(server.url()+"/api/games/"+own.ID+"/computer", own.Token, `{"level":"program:`+path+`"}`)
	matches(t, refused.Error, "level")
	post(api+"/join", "", `{"name":"computer:program:`+path+`"}`)
	ann.say("5")
	ann.see(`4 \| x`)

	// A room's file is changed to name the program, whose turn it is.
	server.kill()
	file := filepath.Join(home, "rooms", "served", filepath.Base(api)+".json")
	data, _ := os.ReadFile(file)
	changed := strings.ReplaceAll(string(data), `\"`, "")
	if changed == string(data) || os.WriteFile(file, []byte(changed), 0o600) != nil {
		t.Fatalf("%s", data)
	}
	start(t, home, "serve", addressOf(server.url()))
	ann.see("Connected again")
}

func TestARecordKeepsAProgramsNameOnly(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	piped(t, home, "5\nquit\n", "--save", "-x", "Ann", "-o", bot(t, "first --secret"))
	matches(t, piped(t, home, "", "games", "--json"), `"o":"computer:program:bot",`)
	out, _ := command(t, home, "resume").CombinedOutput()
	matches(t, string(out), "give it again, with resume -o program:COMMAND")
	matches(t, piped(t, home, "9\nquit\n", "resume", "-o", bot(t, "first")), "bot plays 2")
}

func TestWatchingTwoBots(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 80, 24, command(t, t.TempDir(), "-x", bot(t, "first"), "-o", bot(t, "say a1")))
	term.see("bot wins", "bot (2) forfeits")
	term.press("q")
	term.exits(0)
	term.see("The position was x../.../...")
}

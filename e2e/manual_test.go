//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A reader follows one page of the manual from its top, in a folder of their own.
type reader struct {
	t      *testing.T
	dir    string
	output string // of the last command
}

func TestEveryExampleInTheManual(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../docs/*.md")
	for _, path := range append(pages, "../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			python, r := tool(t, "python3"), reader{t: t, dir: t.TempDir()}
			r.write("bot.py", "#!"+python+"\n"+fromTheManual(t, "bots", "python"))
			r.write("xdg-open", "#!/bin/sh\n")
			r.write("open", "#!/bin/sh\n")
			piped(t, r.dir, "1\n4\n2\n5\n3\n", "--save", "-x", "Ann", "-o", "Bob")
			page, _ := os.ReadFile(path)
			for _, block := range fenced.FindAllStringSubmatch(string(page), -1) {
				r.follow(block[1], block[2])
			}
		})
	}
}

func (r *reader) write(name, text string) {
	if err := os.WriteFile(filepath.Join(r.dir, name), []byte(text), 0o700); err != nil {
		r.t.Fatal(err)
	}
}

func (r *reader) follow(language, example string) {
	switch {
	case language == "sh":
		for line := range strings.Lines(example) {
			line, _, _ = strings.Cut(strings.TrimSpace(line), " # ")
			r.run(strings.TrimSpace(line))
		}
	case language == "json": // what a bot reads
		r.run(`echo 5 | tictactoe -x Ann -o "program:sh -c 'head -1 >turn'" >/dev/null; cat turn`)
		matches(r.t, r.output, regexp.QuoteMeta(example))
	case strings.HasPrefix(example, "tictactoe record"):
		run(r.t, 0, example, "review", "-")
	case strings.Contains(example, "─►"): // a diagram
	case language == "text": // a part of what the last command printed
		shown := strings.Join(strings.Fields(strings.TrimSuffix(example, "...\n")), " ")
		matches(r.t, strings.Join(strings.Fields(r.output), " "), regexp.QuoteMeta(shown))
	case slices.Contains([]string{"python", "js", "go", "nginx", "caddyfile"}, language):
	// The tests of bots and proxies run these.
	default:
		r.t.Error("nothing runs this example:", example)
	}
}

// run runs a line as it stands, but that a server or a relay stays on loopback and a match is short.
func (r *reader) run(line string) {
	line = strings.NewReplacer(
		"go run ./cmd/tictactoe", "tictactoe",
		"--games 400", "--games 1",
		"gomocup:OTHER", `"gomocup:tictactoe engine --level easy"`,
		"codingame:OTHER", `"codingame:tictactoe engine --protocol codingame --level easy"`,
	).Replace(line)
	serves := regexp.MustCompile(`^tictactoe (host|serve)`).MatchString(line)
	switch {
	case strings.Contains(line, "go test"):
		r.namesTests(line)
		return
	case strings.HasPrefix(line, "tictactoe check"): // its own tests have programs to check
		return
	case regexp.MustCompile(`dist/|git config|go install`).MatchString(line): // it installs
		return
	case strings.Contains(line, "--anywhere"):
		line = "exec " + line + " --relay " + noRelay
	case serves:
		line = "exec " + line + " " + anyPort
	case strings.HasPrefix(line, "curl"):
		tool(r.t, "curl")
		line = strings.Replace(line, "localhost:3333", start(r.t, r.dir, "serve", anyPort).url(), 1) + " --fail"
	}
	cmd := exec.CommandContext(r.t.Context(), "sh", "-c", line)
	cmd.Dir = r.dir
	cmd.Env = command(r.t, r.dir).Env
	cmd.Env = append(cmd.Env, "PATH="+strings.Join([]string{r.dir, filepath.Dir(binary), os.Getenv("PATH")}, ":"))
	if serves {
		p := launch(r.t, cmd)
		p.say("Ann")
		p.see(`(https?://|tictactoe join )\S+\n`)
		p.kill()
		return
	}
	cmd.Stdin = strings.NewReader("Ann\nBob\nquit\n")
	out, err := cmd.CombinedOutput()
	r.output = string(out)
	failedAudit := strings.Contains(r.output, "Its mistake was") // as the manual's bot is meant to
	if err != nil && !failedAudit {
		r.t.Errorf("%s: %v\n%s", line, err, out)
	}
}

// namesTests checks that a line of go test, which may take an hour, would find something to run.
func (r *reader) namesTests(line string) {
	for _, asked := range regexp.MustCompile(`-(?:run|bench|fuzz) (\w+)`).FindAllStringSubmatch(line, -1) {
		for _, folder := range regexp.MustCompile(`\./[\w/]+`).FindAllString(line, -1) {
			var source []byte
			files, _ := filepath.Glob("../" + folder + "/*_test.go")
			for _, file := range files {
				text, _ := os.ReadFile(file)
				source = append(source, text...)
			}
			matches(r.t, string(source), `\nfunc \w*`+asked[1])
		}
	}
}

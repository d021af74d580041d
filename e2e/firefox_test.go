package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefox is driven by Marionette, whose messages are JSON arrays, each after its length and a colon.
type firefox struct {
	t    *testing.T
	conn net.Conn
	in   *bufio.Reader
}

func openFirefox(t *testing.T) *driven {
	t.Helper()
	path := tool(t, "firefox-esr", "firefox")
	profile := t.TempDir()
	const preferences = `user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);`
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	background(t, profile, path, "--headless", "--marionette", "--no-remote", "--profile", profile)
	f := &firefox{t: t}
	eventually(t, func() (err error) {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { _ = f.conn.Close() })
	_ = f.conn.SetDeadline(time.Now().Add(8 * patience))
	f.in = bufio.NewReader(f.conn)
	f.read(new(any)) // its greeting
	if _, err := f.send("NewSession", map[string]any{}); err != nil {
		t.Fatal(err)
	}
	return &driven{t: t, driver: f}
}

func (f *firefox) read(message any) {
	var length int64
	_, err := fmt.Fscanf(f.in, "%d:", &length)
	data, _ := io.ReadAll(io.LimitReader(f.in, length))
	if err = cmp.Or(err, json.Unmarshal(data, message)); err != nil {
		f.t.Fatal(err)
	}
}

func (f *firefox) send(command string, parameters map[string]any) (value any, err error) {
	data, _ := json.Marshal([]any{0, 1, "WebDriver:" + command, parameters})
	_, _ = fmt.Fprintf(f.conn, "%d:%s", len(data), data)
	var answer [4]any
	f.read(&answer)
	if answer[2] != nil {
		return nil, fmt.Errorf("%s %v: %v", command, parameters, answer[2])
	}
	result, _ := answer[3].(map[string]any)
	return result["value"], nil
}

func (f *firefox) visit(url string) error {
	_, err := f.send("Navigate", map[string]any{"url": url})
	return err
}

func (f *firefox) run(script string) (any, error) {
	return f.send("ExecuteScript", map[string]any{"script": script, "sandbox": nil})
}

func (f *firefox) act(actions []any) error {
	_, err := f.send("PerformActions", map[string]any{"actions": actions})
	return err
}

func TestAGameByLinkInFirefox(t *testing.T) {
	t.Parallel()
	ann := start(t, t.TempDir(), "join", start(t, t.TempDir(), "serve", anyPort).url(), "-x", "Ann")
	f := openFirefox(t)
	f.visit(ann.url())
	f.holds(`document.querySelector("#name").value = "Bob"`)
	f.click("#sit")
	ann.say("1", "2", "9")
	for _, cell := range []string{"a2", "b2", "c2"} {
		f.click("[data-cell=" + cell + "][aria-disabled=false]")
		f.holds(`document.querySelector("[data-cell=` + cell + `]:not(.pending) .mark")`)
		f.visit(ann.url())
	}
	ann.wins("Bob")
	f.holds(`document.querySelector("#status").textContent === "Bob wins!"`)
}

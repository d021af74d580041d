package e2e

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// webKit is Safari's engine, driven by WebDriver over HTTP. It holds the address of its session.
type webKit string

func openWebKit(t *testing.T) *driven {
	t.Helper()
	driverPath, screenPath := tool(t, "WebKitWebDriver"), tool(t, "Xvfb")
	home := t.TempDir()
	screen := background(t, home, screenPath, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24")
	display := "DISPLAY=:" + strings.TrimSpace(screen.see(`(?m)^\d+\n`))
	_, port, _ := strings.Cut(freeAddress(t), ":")
	background(t, home, "env", display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", driverPath, "--port="+port)

	session := webKit("http://127.0.0.1:" + port + "/session")
	eventually(t, func() error {
		opened, err := session.send(http.MethodPost, "", map[string]any{"capabilities": map[string]any{}})
		if fields, ok := opened.(map[string]any); ok && err == nil {
			session += webKit(fmt.Sprint("/", fields["sessionId"]))
		}
		return err
	})
	t.Cleanup(func() { _, _ = session.send(http.MethodDelete, "", nil) })
	return &driven{t: t, driver: session}
}

func (w webKit) send(method, command string, parameters map[string]any) (any, error) {
	body, _ := json.Marshal(parameters)
	request, _ := http.NewRequest(method, string(w)+command, bytes.NewReader(body))
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value any }
	err = json.NewDecoder(response.Body).Decode(&answer)
	if response.StatusCode != http.StatusOK {
		err = cmp.Or(err, fmt.Errorf("%s %v: %v", command, parameters, answer.Value))
	}
	return answer.Value, err
}

func (w webKit) visit(url string) error {
	_, err := w.send(http.MethodPost, "/url", map[string]any{"url": url})
	return err
}

func (w webKit) run(script string) (any, error) {
	return w.send(http.MethodPost, "/execute/sync", map[string]any{"script": script, "args": []any{}})
}

func (w webKit) act(actions []any) error {
	_, err := w.send(http.MethodPost, "/actions", map[string]any{"actions": actions})
	return err
}

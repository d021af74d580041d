package e2e

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func startNginx(t *testing.T, site, address string) {
	t.Helper()
	dir := t.TempDir()
	config := "daemon off; master_process off; pid pid; events {} http { access_log off; "
	for kind := range strings.FieldsSeq("client_body proxy fastcgi uwsgi scgi") {
		config += kind + "_temp_path .; "
	}
	config += strings.Replace(site, "listen 80", "listen "+address, 1) + "}"
	_ = os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600)
	background(t, dir, tool(t, "nginx"), "-p", dir, "-c", "nginx.conf", "-e", "stderr")
}

func startCaddy(t *testing.T, site, address string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "Caddyfile")
	anyHost := strings.Replace(address, "127.0.0.1", "http://", 1)
	site = strings.Replace(site, "ttt.example.org {", anyHost+" {\nbind 127.0.0.1", 1)
	_ = os.WriteFile(file, []byte("{\nadmin off\nauto_https off\n}\n"+site), 0o600)
	background(t, filepath.Dir(file), tool(t, "caddy"), "run", "--config", file)
}

func TestBehindRealProxies(t *testing.T) {
	t.Parallel()
	for name, proxy := range map[string]struct {
		site  string
		start func(t *testing.T, site, address string)
	}{
		"nginx":            {fromTheManual(t, "link", "nginx"), startNginx},
		"nginx's defaults": {"server { listen 80; location / { proxy_pass http://localhost:3333; } }", startNginx},
		"nginx's defaults since 1.29.7": {
			"server { listen 80; location / { proxy_pass http://127.0.0.1:3333; proxy_http_version 1.1; } }",
			startNginx,
		},
		"Caddy": {fromTheManual(t, "link", "caddyfile"), startCaddy},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			address := freeAddress(t)
			public := "http://" + strings.Replace(address, "127.0.0.1", ownName, 1)
			args := []string{"serve", anyPort, "--public-url", public, "--trust-proxy", "--max-new-games=1"}
			server := start(t, t.TempDir(), args...)
			port := strings.TrimPrefix(server.url(), "http://127.0.0.1")
			proxy.start(t, strings.Replace(proxy.site, ":3333", port, 1), address)
			eventually(t, func() error {
				conn, err := net.Dial("tcp", address)
				if err == nil {
					err = conn.Close()
				}
				return err
			})
			b := openBrowser(t, public)
			bob := start(t, t.TempDir(), "join", strings.Replace(b.invite(""), ownName, "127.0.0.1", 1), "-o", "Bob")
			bob.say("4", "5")
			for _, cell := range []string{"a1", "b1", "c1"} {
				b.play(cell)
			}
			bob.wins("Player 1")

			// The one game that this address may open is used up, whatever it claims to be.
			req, _ := http.NewRequest(http.MethodPost, "http://"+address+"/api/games", nil)
			req.Host = ownName
			req.Header.Set("X-Forwarded-For", "192.0.2.7")
			resp, err := http.DefaultClient.Do(req)
			if err != nil {
				t.Fatal(err)
			}
			_ = resp.Body.Close()
			if resp.StatusCode != http.StatusTooManyRequests {
				t.Error("a visitor's own X-Forwarded-For was believed:", resp.Status)
			}
		})
	}
}

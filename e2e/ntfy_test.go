package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

// An ntfy is a relay on loopback.
type ntfy struct {
	t          *testing.T
	url, cache string
	flags      []string
	process    *process
}

func startNtfy(t *testing.T, flags ...string) *ntfy {
	t.Helper()
	n := &ntfy{t: t, url: "http://" + freeAddress(t), cache: t.TempDir(), flags: flags}
	if flags == nil { // both players have one address here
		n.flags = []string{"--visitor-request-limit-burst=1000"}
	}
	n.start()
	return n
}

func (n *ntfy) start() {
	n.t.Helper()
	args := []string{"serve", "--listen-http", strings.TrimPrefix(n.url, "http://"), "--cache-file", n.cache + "/db"}
	n.process = background(n.t, n.t.TempDir(), tool(n.t, "ntfy"), append(args, n.flags...)...)
	eventually(n.t, func() error {
		resp, err := http.Get(n.url + "/v1/health")
		if err == nil {
			err = resp.Body.Close()
		}
		return err
	})
}

func (n *ntfy) forget() {
	n.process.kill()
	_ = os.RemoveAll(n.cache + "/db")
	n.start()
}

// publishSite returns the address of a site that invites through this relay.
func (n *ntfy) publishSite() string {
	files := siteFiles(n.t)
	home, _ := publish(n.t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != sitePath && r.URL.Path != sitePath+"index.html" {
			files.ServeHTTP(w, r)
			return
		}
		index := httptest.NewRecorder()
		files.ServeHTTP(index, httptest.NewRequest(http.MethodGet, sitePath, nil))
		_, _ = fmt.Fprint(w, strings.Replace(index.Body.String(), noRelay, n.url, 1))
	}))
	return home
}

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// freeFields may have any value of their type: they are random, timed or worded for people.
var freeFields = regexp.MustCompile(
	`\.(id|token|date|nodes|seconds|note|error|record|best|suggested|elo|elo_margin|forfeit|premise)$`)

// jsonFacts lists each value of some JSON, with the path to it.
func jsonFacts(path string, value any) (facts []string) {
	switch value := value.(type) {
	case map[string]any:
		delete(value, "page") // it is no part of the promise
		for name, field := range value {
			facts = append(facts, jsonFacts(path+"."+name, field)...)
		}
		return facts
	case []any:
		for i, item := range value {
			facts = append(facts, jsonFacts(fmt.Sprintf("%s[%d]", path, i), item)...)
		}
		return append(facts, fmt.Sprintf("%s has %d items", path, len(value)))
	}
	if freeFields.MatchString(path) {
		return []string{fmt.Sprintf("%s is a %T", path, value)}
	}
	return []string{fmt.Sprintf("%s = %#v", path, value)}
}

func TestReleasedJSON(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	var facts []string
	run := func(name, input string, args ...string) (first map[string]any) {
		cmd := command(t, home, append(args, "--json")...)
		cmd.Stdin = strings.NewReader(input)
		out, _ := cmd.Output()
		for i, line := range strings.Split(strings.TrimSpace(string(out)), "\n") {
			var object map[string]any
			if err := json.Unmarshal([]byte(line), &object); err != nil {
				t.Fatalf("%v: %v in %q", args, err, out)
			}
			facts = append(facts, jsonFacts(fmt.Sprintf("%s: [%d]", name, i), object)...)
			if i == 0 {
				first = object
			}
		}
		return first
	}
	run("analyze", "xxo/ox./o..\nxxx/oo./...\nnonsense", "analyze")
	run("solve", "", "solve", "xxo/ox./o..")
	run("review", "1 2", "review", "-")
	piped(t, home, "a1\nresign\n", "--save", "-x", "Ann", "-o", "Bob", "--board", "4x4", "--line", "3", "--misere")
	run("games show", "", "games", "show", fmt.Sprint(run("games", "", "games")["id"]))
	run("scores", "", "scores")
	piped(t, home, "3\nquit\n", "--save", "-x", "computer", "-o", "Bob", "--from", "x../.o./..x")
	run("puzzle", "", "puzzle", "--board", "3x3")
	run("solve a variant", "", "solve", "--variant", "vanishing", "--moves", "1 4 2 5")
	run("audit", "", "audit", bot(t, "say b2"))
	run("arena", "", "arena", bot(t, "first"), bot(t, "say 0"), "--games", "2", "--openings=false")
	holdReleased(t, "json", facts)
}

// TestReleasedRoutes sends every field to every route, so that a field which is no longer read
// shows in the answers.
func TestReleasedRoutes(t *testing.T) {
	t.Parallel()
	server, facts := start(t, t.TempDir(), "serve", anyPort).url(), []string{}
	var id string
	send := func(name, route, token, body string) (answer map[string]any) {
		method, path, _ := strings.Cut(strings.NewReplacer("GAME", "/api/games/"+id, "{id}", id).Replace(route), " ")
		req, _ := http.NewRequestWithContext(t.Context(), method, server+path, strings.NewReader(body))
		req.Header.Set("Authorization", "Bearer "+token)
		resp, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		defer resp.Body.Close()
		name, kind := route+" ("+name+"): ", resp.Header.Get("Content-Type")
		facts = append(facts, fmt.Sprint(name, resp.StatusCode, " ", kind))
		var data io.Reader = resp.Body
		if kind == "text/event-stream" {
			data = strings.NewReader(firstEvent(resp.Body))
		}
		if json.NewDecoder(data).Decode(&answer) == nil {
			facts = append(facts, jsonFacts(name, answer)...)
		}
		return answer
	}
	create := func(name, body string) (token string) {
		ticket := send(name, "POST /api/games", "", body)
		id = fmt.Sprint(ticket["id"])
		return fmt.Sprint(ticket["token"])
	}
	toAWinInOne := func(token string) {
		kept := len(facts)
		for ply, tile := range "1425" {
			send("", "POST GAME/moves", token, fmt.Sprintf(`{"cell":"%c","ply":%d}`, tile, ply))
		}
		facts = facts[:kept]
	}

	ann := create("Ann's", `{"name":"Ann","board":"4x3","line":4,"misere":true}`)
	send("waiting", "GET GAME", "", "")
	bob := fmt.Sprint(send("Bob", "POST GAME/join", "", `{"name":"Bob"}`)["token"])
	send("full", "POST GAME/join", "", `{"name":"Cy"}`)
	send("no token", "POST GAME/moves", "", `{"cell":"b2","ply":0}`)
	send("wrong token", "POST GAME/moves", "nobody", `{"cell":"b2","ply":0}`)
	send("stale ply", "POST GAME/moves", ann, `{"cell":"b2","ply":1}`)
	send("stale version", "POST GAME/moves", ann, `{"cell":"b2","ply":0,"version":0}`)
	send("no such cell", "POST GAME/moves", ann, `{"cell":"e1","ply":0}`)
	send("b2", "POST GAME/moves", ann, `{"cell":"b2","ply":0,"version":1}`)
	send("too soon", "POST GAME/draw", ann, "")
	send("too soon", "GET GAME/review", "", "")
	send("asked", "POST GAME/takeback", ann, "")
	send("by Bob", "POST GAME/decline", bob, "")
	send("by Bob", "POST GAME/resign", bob, "")
	send("asked", "POST GAME/rematch", bob, "")
	send("agreed", "POST GAME/rematch", ann, "")
	send("first event", "GET GAME/events", "", "")
	send("page", "GET /g/{id}", "", "")

	ann = create("to share", "")
	send("Di", "POST GAME/share", ann, `{"name":"Di"}`)
	toAWinInOne(ann)
	send("winning", "POST GAME/moves", ann, `{"cell":"3","ply":4}`)
	send("over", "GET GAME/review", "", "")
	send("hard", "POST GAME/computer", create("alone", ""), `{"level":"hard"}`)
	ann = create("a variant, as O", `{"name":"Ann","variant":"vanishing","mark":"o"}`)
	send("in a variant", "POST GAME/share", ann, `{"name":"Di"}`)
	toAWinInOne(ann)
	send("a win in one", "GET GAME/hint", ann, "")
	send("past it", "GET GAME?after=0", "", "")
	send("home", "GET /", "", "")
	send("up", "GET /healthz", "", "")
	send("unknown", "GET /api/games/nothing", "", "")
	holdReleased(t, "routes", facts)
}

func firstEvent(stream io.Reader) string {
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		if data, ok := strings.CutPrefix(lines.Text(), "data:"); ok {
			return data
		}
	}
	return ""
}

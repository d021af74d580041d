package text

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"
)

func TestClean(t *testing.T) {
	for in, want := range map[string]string{
		"  Mary \t Ann\r":      "Mary Ann",
		"\x1b[31mred\x1b[0m":   "red",
		"a\x07\x00\u009bb":     "ab",
		"\u202Eevil":           "evil",
		"李雷 👩\u200d🚀":          "李雷 👩\u200d🚀",
		"bad\xffbyte":          "bad\uFFFDbyte",
		"\x1b]0;title\x07name": "name",
		"\x1b]0;é\x1b\\name":   "name",
		"Zo\xeb\x1b[0m \x9bA":  "Zo\uFFFD \uFFFDA",
	} {
		if got := Clean(in); got != want {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func FuzzClean(f *testing.F) {
	f.Add("\x1b[1;2Hé \u202e\xff")
	f.Fuzz(func(t *testing.T, s string) {
		got := Clean(s)
		if !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) || Clean(got) != got {
			t.Errorf("Clean(%q) = %q", s, got)
		}
	})
}

func TestLines(t *testing.T) {
	longest := strings.Repeat("a", MaxLine)
	tooLong := longest + "a\n" + strings.Repeat(longest, 50) + "\n"
	lines := NewLines(strings.NewReader("\uFEFFone\r\n\n" + longest + "\r\n" + tooLong + "last"))
	for i, want := range []result{
		{"one", nil},
		{"", nil},
		{longest, nil},
		{"", ErrLongLine},
		{"", ErrLongLine},
		{"last", nil},
		{"", io.EOF},
	} {
		if line, err := lines.Read(t.Context()); line != want.line || !errors.Is(err, want.err) {
			t.Errorf("line %d = %.10q, %v; want %.10q, %v", i+1, line, err, want.line, want.err)
		}
	}
}

// cancelling cancels a context as soon as it is read from.
type cancelling struct {
	io.Reader
	cancel func()
}

func (c cancelling) Read(p []byte) (int, error) {
	c.cancel()
	return c.Reader.Read(p)
}

func TestACancelledReadLosesNoLine(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, w := io.Pipe()
	lines := NewLines(cancelling{r, cancel})
	if _, err := lines.Read(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("err = %v", err)
	}
	_, _ = io.WriteString(w, "5\n")
	if line, err := lines.Read(t.Context()); line != "5" {
		t.Errorf("line = %q, %v", line, err)
	}
}

func TestLinesMayEndInAnyWay(t *testing.T) {
	const input = "a\rb\r\nc\n\rd\r\re"
	for _, r := range []io.Reader{
		strings.NewReader(input),
		iotest.OneByteReader(strings.NewReader(input)),
		strings.NewReader(strings.Replace(input, "\r\n", "\r\r\n", 1)),
	} {
		var got []string
		lines := NewLines(r)
		for line, err := lines.Read(t.Context()); err == nil; line, err = lines.Read(t.Context()) {
			got = append(got, line)
		}
		if strings.Join(got, "|") != "a|b|c||d||e" {
			t.Errorf("%q", got)
		}
	}
}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{
		"hrad":    "hard",
		"EASSY":   "easy",
		"perf":    "perfect",
		"meduim":  "medium",
		"prefekt": "perfect",
		"h8":      "",
		"hero":    "",
		"":        "",
	} {
		if got := Nearest(typed, []string{"easy", "medium", "hard", "perfect"}); got != want {
			t.Errorf("%q: %q, want %q", typed, got, want)
		}
	}
}

func TestWrapKeepsALineOfCellsTogether(t *testing.T) {
	if got := strings.Join(Wrap("the diagonal 3-5-7 wins", 16), "|"); got != "the diagonal|3-5-7 wins" {
		t.Error(got)
	}
}

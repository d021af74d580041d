package text

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
)

func TestOnlyMarkedUTF16IsConverted(t *testing.T) {
	for input, want := range map[string]string{
		"\xFF\xFE5\x00\n\x00": "5\n",
		"\xFE\xFF\x005\x00\n": "5\n",
		"Zo\xEB":              "Zo\xEB",
		"\xFFab":              "\xFFab",
		"":                    "",
	} {
		got, err := io.ReadAll(FromUTF16(iotest.OneByteReader(strings.NewReader(input))))
		if string(got) != want || err != nil {
			t.Errorf("%q: %q, %v; want %q", input, got, err, want)
		}
	}
}

func TestUnmarkedUTF16IsToldHowToBeSaved(t *testing.T) {
	for _, input := range []string{"5\x00\n\x00", "\x005\x00\n"} {
		_, err := NewLines(FromUTF16(strings.NewReader(input))).Read(t.Context())
		if err == nil || !strings.Contains(err.Error(), "save the file as UTF-8") {
			t.Errorf("%q: %v", input, err)
		}
	}
}

// The pipe stays open, so a read that waited for more would be a deadlock, which synctest reports.
func TestAShortLineIsReadWithoutWaitingForMore(t *testing.T) {
	for input, want := range map[string]string{"\n": "", "5\n": "5", "\xFF\xFE\n\x00": ""} {
		synctest.Test(t, func(t *testing.T) {
			r, w := io.Pipe()
			go func() { _, _ = io.WriteString(w, input) }()
			if line, err := NewLines(FromUTF16(r)).Read(t.Context()); line != want || err != nil {
				t.Errorf("%q: %q, %v", input, line, err)
			}
		})
	}
}

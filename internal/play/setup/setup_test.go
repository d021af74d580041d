package setup

import "testing"

func TestAGameIsReadAsItIsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		" ULTIMATE ":      "Ultimate",
		"15":              "15x15, 5 in a row",
		"6x6 4":           "6x6, 4 in a row",
		"misère 4x4 3":    "4x4, 3 in a row loses",
		"7x6, 4 in a row": "7x6, 4 in a row",
		"chess":           "",
		"6x6 4 4":         "",
		"ultimate 4x4":    "",
	} {
		rules, err := ParseGame(typed)
		if (err != nil) != (want == "") || err == nil && rules.String() != want {
			t.Errorf("%q: %v, %v", typed, rules, err)
		}
	}
}

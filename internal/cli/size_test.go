package cli

import "testing"

func TestParseSize(t *testing.T) {
	t.Parallel()
	for typed, mebibytes := range map[string]int{
		"512": 512, "512MiB": 512, " 512 mb ": 512, "1M": 1, "1GiB": 1024, "1.5g": 1536, "1 GB": 1024,
		"": 0, "0": 0, "0.5": 0, "-1G": 0, "4TiB": 0, "1025G": 0, "1.2.3": 0, "GiB": 0, "4294967296": 0,
	} {
		if got, err := parseSize(typed); got != mebibytes<<20 || (err != nil) != (mebibytes == 0) {
			t.Errorf("%q gives %d, %v; want %d MiB", typed, got, err, mebibytes)
		}
	}
}

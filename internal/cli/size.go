package cli

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// parseSize reads an amount of memory, in bytes. A bare number is of MiB, and MB and GB mean MiB
// and GiB, as they do on a memory module.
func parseSize(typed string) (int, error) {
	const least, most = 1 << 20, min(1<<40, math.MaxInt)
	parts := regexp.MustCompile(`^([0-9.]+) *(?:([mg])(?:i?b)?)?$`).FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts != nil {
		size, err := strconv.ParseFloat(parts[1], 64)
		if size *= 1 << 20; parts[2] == "g" {
			size *= 1 << 10
		}
		if err == nil && size >= least && size <= most {
			return int(size), nil
		}
	}
	return 0, errors.New("give a size from 1MiB to 1024GiB, such as 512MiB or 4GiB")
}

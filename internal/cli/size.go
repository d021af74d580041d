package cli

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

var errSize = errors.New("give a size from 1MiB to 1024GiB, such as 512MiB or 4GiB")

// parseSize reads an amount of memory, in bytes. A bare number is of MiB, and MB and GB mean MiB
// and GiB, as they do on a memory module.
func parseSize(typed string) (int, error) {
	const (
		mebibyte = 1 << 20
		gibibyte = 1 << 30
		most     = min(1024*gibibyte, math.MaxInt)
	)
	typed = strings.ToLower(strings.TrimSpace(typed))
	unit := strings.TrimLeft(typed, "0123456789.")
	size, err := strconv.ParseFloat(strings.TrimSuffix(typed, unit), 64)
	if err != nil {
		return 0, errSize
	}
	switch strings.TrimLeft(unit, " ") {
	case "", "m", "mb", "mib":
		size *= mebibyte
	case "g", "gb", "gib":
		size *= gibibyte
	default:
		return 0, errSize
	}
	if size < mebibyte || size > most {
		return 0, errSize
	}
	return int(size), nil
}

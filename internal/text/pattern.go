package text

import (
	"regexp"
	"sync"
)

// Pattern returns what compiles an expression when it is first needed, so that it costs other runs nothing.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

package text

import (
	"regexp"
	"sync"
)

// An Expression is compiled when it is first needed, so that it costs other runs nothing.
type Expression func() *regexp.Regexp

// Pattern returns the expression with that text.
func Pattern(expression string) Expression {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

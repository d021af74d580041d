//go:build !js

package sgf

import "golang.org/x/text/encoding/htmlindex"

// decode converts from a charset, by its name on the web.
func decode(text, charset string) (decoded string, known bool) {
	encoding, err := htmlindex.Get(charset)
	if err != nil {
		return "", false
	}
	decoded, err = encoding.NewDecoder().String(text)
	return decoded, err == nil
}

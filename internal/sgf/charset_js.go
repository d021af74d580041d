package sgf

import "syscall/js"

// decode converts from a charset, by its name on the web. A browser has the tables, which spares the site half a
// megabyte.
func decode(text, charset string) (decoded string, known bool) {
	defer func() { known = recover() == nil }() // JavaScript throws for a name that it does not know
	bytes := js.Global().Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(bytes, []byte(text))
	return js.Global().Get("TextDecoder").New(charset).Call("decode", bytes).String(), true
}

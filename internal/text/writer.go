package text

import (
	"fmt"
	"io"
)

// A Writer prints until the first failure, and keeps that for Err, so that a
// caller who prints much checks once.
type Writer struct {
	to  io.Writer
	err error
}

// NewWriter returns a Writer that prints to w.
func NewWriter(w io.Writer) *Writer { return &Writer{to: w} }

func (w *Writer) Write(p []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.to.Write(p)
	}
	return n, w.err
}

// Printf prints as [fmt.Printf] does.
func (w *Writer) Printf(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

// Println prints as [fmt.Println] does.
func (w *Writer) Println(args ...any) { _, _ = fmt.Fprintln(w, args...) }

// Err returns the first failure to write, if any.
func (w *Writer) Err() error { return w.err }

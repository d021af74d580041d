//go:build !purego && goexperiment.simd && (wasm || arm64)

package network

import (
	"simd/archsimd"
	"unsafe"
)

// HasVectors reports whether this build has vector code that the processor can run.
func HasVectors() bool { return true }

// A span is 64 sums or weights, as eight vectors.
type span [8][8]int16

// spanAt returns the span that begins so many numbers after another.
func spanAt(first *int16, offset int) *span {
	return (*span)(unsafe.Add(unsafe.Pointer(first), 2*offset))
}

func (s *span) load(i int) archsimd.Int16x8 { return archsimd.LoadInt16x8Array(&s[i]) }

func updateVectors(to, from, rows *int16, width int, added, removed []Feature) {
	for at := 0; at < 2*width; at += 64 {
		side, column := Feature(0), at
		if at >= width {
			side, column = 1, at-width
		}
		s := spanAt(from, at)
		a, b, c, d := s.load(0), s.load(1), s.load(2), s.load(3)
		e, f, g, h := s.load(4), s.load(5), s.load(6), s.load(7)
		for _, feature := range added {
			r := spanAt(rows, int(feature^side)*width+column)
			a, b, c, d = a.Add(r.load(0)), b.Add(r.load(1)), c.Add(r.load(2)), d.Add(r.load(3))
			e, f, g, h = e.Add(r.load(4)), f.Add(r.load(5)), g.Add(r.load(6)), h.Add(r.load(7))
		}
		for _, feature := range removed {
			r := spanAt(rows, int(feature^side)*width+column)
			a, b, c, d = a.Sub(r.load(0)), b.Sub(r.load(1)), c.Sub(r.load(2)), d.Sub(r.load(3))
			e, f, g, h = e.Sub(r.load(4)), f.Sub(r.load(5)), g.Sub(r.load(6)), h.Sub(r.load(7))
		}
		s = spanAt(to, at)
		a.StoreArray(&s[0])
		b.StoreArray(&s[1])
		c.StoreArray(&s[2])
		d.StoreArray(&s[3])
		e.StoreArray(&s[4])
		f.StoreArray(&s[5])
		g.StoreArray(&s[6])
		h.StoreArray(&s[7])
	}
}

func weighVectors(own, other, weights *int16, width int) int32 {
	var zero archsimd.Int16x8
	var total archsimd.Int32x4
	one := archsimd.BroadcastInt16x8(RowUnit)
	weigh := func(s, w *span, i int) archsimd.Int32x4 {
		clipped := s.load(i).Max(zero).Min(one)
		return products(clipped, clipped.Mul(w.load(i)))
	}
	for at := 0; at < 2*width; at += 64 {
		var s *span
		w := spanAt(weights, at)
		if at >= width {
			s = spanAt(other, at-width)
		} else {
			s = spanAt(own, at)
		}
		total = total.Add(weigh(s, w, 0)).Add(weigh(s, w, 1)).Add(weigh(s, w, 2)).Add(weigh(s, w, 3))
		total = total.Add(weigh(s, w, 4)).Add(weigh(s, w, 5)).Add(weigh(s, w, 6)).Add(weigh(s, w, 7))
	}
	return total.GetElem(0) + total.GetElem(1) + total.GetElem(2) + total.GetElem(3)
}

package network

// updatePlain is [Network.Update] for one side's sums. It takes eight at a time, which stay in
// registers while all the rows are added.
func updatePlain(to, from, rows []int16, side Feature, added, removed []Feature) {
	for at := 0; at < len(to); at += 8 {
		s := (*[8]int16)(from[at:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, feature := range added {
			r := (*[8]int16)(rows[int(feature^side)*len(to)+at:])
			a, b, c, d, e, f, g, h = a+r[0], b+r[1], c+r[2], d+r[3], e+r[4], f+r[5], g+r[6], h+r[7]
		}
		for _, feature := range removed {
			r := (*[8]int16)(rows[int(feature^side)*len(to)+at:])
			a, b, c, d, e, f, g, h = a-r[0], b-r[1], c-r[2], d-r[3], e-r[4], f-r[5], g-r[6], h-r[7]
		}
		*(*[8]int16)(to[at:]) = [8]int16{a, b, c, d, e, f, g, h}
	}
}

func weighPlain(sums, weights []int16) (total int32) {
	weights = weights[:len(sums)]
	for i, s := range sums {
		clipped := max(0, min(RowUnit, int32(s)))
		total += clipped * clipped * int32(weights[i])
	}
	return total
}

package search

var tuned = func() (w weights) {
	alone := [shapeCount]int16{0, 0, 0, 1, 2, 2, 3, 3, 7, 8, 8, 30, 60}
	for a := range shapeCount {
		for b := range a + 1 {
			pair := alone[a] + alone[b] + min(alone[a], 9)*min(alone[b], 9)/2
			w.mover[a][b], w.waiter[a][b], w.order[a][b] = pair*3/2, pair, 4*pair+int16(min(a, 2)+min(b, 2))
		}
	}
	return w
}()

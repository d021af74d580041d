package learn

import "tictactoe.example/ttt.git/engine/internal/network"

var vector = network.HasVectors()

// addScaled is [addScaledPlain] for a length that is a multiple of 32.
func addScaled(to, from []float32, factor float32) {
	if vector {
		addScaledAVX2(to, &from[0], factor)
	} else {
		addScaledPlain(to, from, factor)
	}
}

//go:noescape
func addScaledAVX2(to []float32, from *float32, factor float32)

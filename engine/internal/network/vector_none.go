//go:build purego || !(amd64 || (goexperiment.simd && (wasm || arm64)))

package network

// HasVectors reports whether this build has vector code that the processor can run.
func HasVectors() bool { return false }

func updateVectors(_, _, _ *int16, _ int, _, _ []Feature) { panic("network: no vector code") }

func weighVectors(_, _, _ *int16, _ int) int32 { panic("network: no vector code") }

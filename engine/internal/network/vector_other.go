//go:build !amd64

package network

// HasAVX2 reports whether the processor and the system support AVX2 and FMA.
func HasAVX2() bool { return false }

func updateAVX2(_, _, _ *int16, _ int, _, _ []Feature) { panic("network: no AVX2") }

func weighAVX2(_, _, _ *int16, _ int) int32 { panic("network: no AVX2") }

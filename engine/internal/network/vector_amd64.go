//go:build !purego

package network

import "sync"

// HasVectors reports whether this build has vector code that the processor can run.
func HasVectors() bool { return hasAVX2() }

// hasAVX2 asks for FMA too, which training uses. Package x/sys/cpu would ask at the start of every run, and in a
// virtual machine each question is slow.
var hasAVX2 = sync.OnceValue(func() bool {
	const (
		needs     = 1<<12 | 1<<27 | 1<<28 // FMA, XGETBV and AVX
		registers = 1<<1 | 1<<2           // the system saves XMM and YMM
		avx2      = 1 << 5
	)
	leaves, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	_, extended, _ := cpuid(7)
	return leaves >= 7 && basic&needs == needs && savedRegisters()&registers == registers && extended&avx2 != 0
})

func cpuid(leaf uint32) (a, b, c uint32)

func savedRegisters() uint32

//go:noescape
func updateVectors(to, from, rows *int16, width int, added, removed []Feature)

//go:noescape
func weighVectors(own, other, weights *int16, width int) int32

//go:build !purego && goexperiment.simd

package network

import "simd/archsimd"

// products multiplies eight pairs, and adds the products two by two.
func products(a, b archsimd.Int16x8) archsimd.Int32x4 { return a.MulWidenLo(b).Add(a.MulWidenHi(b)) }

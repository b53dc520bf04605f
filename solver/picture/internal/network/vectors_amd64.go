//go:build goexperiment.simd

package network

import "simd/archsimd"

// hasMulAdd reports whether the processor has the instructions that multiplyVectors compiles to.
func hasMulAdd() bool { return archsimd.X86.AVX2() && archsimd.X86.FMA() }

// clearVectorState clears the upper halves of the vector registers, which slow
// ordinary floating-point code while they are in use.
func clearVectorState() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}

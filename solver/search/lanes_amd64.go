//go:build goexperiment.simd

package search

import (
	"simd/archsimd"
	"unsafe"
)

// maxLanes is the number of lanes in the widest vector, that of AVX-512.
const maxLanes = 32

// kernels returns the forms of the kernel that this processor can run, the
// fastest first.
func kernels() (usable []kernel) {
	if archsimd.X86.AVX512() {
		usable = append(usable, kernelAVX512())
	}
	if archsimd.X86.AVX2() {
		usable = append(usable, kernelAVX2())
	}
	return append(usable, kernelPortable())
}

// leaveKernel clears the upper halves of the vector registers. The compiler
// copies structs with SSE instructions, and while those halves are in use, a
// switch to SSE can cost as much as sweeping three boxes.
func leaveKernel() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}

// shuffleLanesAVX2 is copyLanes for 16 lanes, at about the cost of one copyLane. AVX2
// shuffles bytes only within each half of a vector, so the sources in a target's own half
// and those in the other half take one shuffle each.
func shuffleLanesAVX2(to, from *rows, targets laneSet) {
	var zero vectorAVX2
	sources, halfBit := *asVectorAVX2(&to.sourceLanes), archsimd.BroadcastUint16x16(8)
	isKept := archsimd.BroadcastUint16x16(uint16(targets)).And(*asVectorAVX2(&laneBits)).Equal(zero).ToInt16x16().ToBits()
	isSameHalf := sources.Xor(*asVectorAVX2(&laneIndexes)).And(halfBit).Equal(zero).ToInt16x16().ToBits()

	// Lane n is bytes 2n and 2n+1. A shuffle takes an index modulo 16, and a negative one gives zero.
	byteIndexes := sources.Mul(archsimd.BroadcastUint16x16(0x0202)).Add(archsimd.BroadcastUint16x16(0x0100)).Or(isKept)
	sameHalf := byteIndexes.Or(isSameHalf.Not()).ReshapeToUint8s().BitsToInt8()
	otherHalf := byteIndexes.Or(isSameHalf).ReshapeToUint8s().BitsToInt8()
	shuffleCellsAVX2(to, from, sameHalf, otherHalf, isKept)
	leaveKernel()
}

func asVectorAVX2(r *row) *vectorAVX2 { return (*vectorAVX2)(unsafe.Pointer(r)) }

var (
	laneIndexes = row{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	laneBits    = row{0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000}
)

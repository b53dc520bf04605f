//go:build goexperiment.simd

package network

import (
	"simd"
	"unsafe"
)

func selectMultiplier() multiplier {
	if simd.Emulated() || !hasMulAdd() {
		return newPlainMultiplier()
	}
	return multiplier{2 * simd.VectorBitSize() / 32, multiplyVectors}
}

// multiplyVectors takes two vectors of channels at once. The six sums stay in
// registers; with eight, AVX2 would spill some.
func multiplyVectors(l *layer, inputs *[batchSize][]float32, from int, results *[batchSize][]float32, to int, floor float32) {
	var vector simd.Float32s
	lanes, rowLength := vector.Len(), l.kernel*l.depth
	next := 0
	for channel := 0; channel < l.channels; channel += 2 * lanes {
		a0, a1 := simd.LoadFloat32s(l.biases[channel:]), simd.LoadFloat32s(l.biases[channel+lanes:])
		b0, b1, c0, c1 := a0, a1, a0, a1
		for row := range l.kernel {
			start := from + row*l.side*l.depth
			a, b, c := inputs[0][start:][:rowLength], inputs[1][start:][:rowLength], inputs[2][start:][:rowLength]
			// The bounds are checked here, once: in the loop that would halve its speed.
			weights := unsafe.Pointer(unsafe.SliceData(l.weights[next:][:rowLength*2*lanes]))
			next += rowLength * 2 * lanes
			for i := range a {
				w0 := *(*simd.Float32s)(unsafe.Add(weights, 8*lanes*i))
				w1 := *(*simd.Float32s)(unsafe.Add(weights, 8*lanes*i+4*lanes))
				x := simd.BroadcastFloat32s(a[i])
				a0, a1 = w0.MulAdd(x, a0), w1.MulAdd(x, a1)
				x = simd.BroadcastFloat32s(b[i])
				b0, b1 = w0.MulAdd(x, b0), w1.MulAdd(x, b1)
				x = simd.BroadcastFloat32s(c[i])
				c0, c1 = w0.MulAdd(x, c0), w1.MulAdd(x, c1)
			}
		}
		minimum := simd.BroadcastFloat32s(floor)
		first, end := to+channel, to+l.channels
		store(results[0][first:end], a0.Max(minimum), a1.Max(minimum))
		store(results[1][first:end], b0.Max(minimum), b1.Max(minimum))
		store(results[2][first:end], c0.Max(minimum), c1.Max(minimum))
	}
}

// store writes as much of two vectors as there is room for.
func store(destination []float32, first, second simd.Float32s) {
	if lanes := first.Len(); len(destination) >= 2*lanes {
		first.Store(destination)
		second.Store(destination[lanes:])
		return
	}
	second.StorePart(destination[first.StorePart(destination):])
}

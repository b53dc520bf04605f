package network

// A multiplier computes every channel of a layer at one position, for a batch of patches, and
// clamps the results to at least floor.
type multiplier struct {
	block int // how many channels it takes at once
	run   func(l *layer, inputs *[batchSize][]float32, from int, results *[batchSize][]float32, to int, floor float32)
}

func newPlainMultiplier() multiplier { return multiplier{1, multiplyPlain} }

func multiplyPlain(l *layer, inputs *[batchSize][]float32, from int, results *[batchSize][]float32, to int, floor float32) {
	weights, rowLength := l.weights, l.kernel*l.depth
	for channel, bias := range l.biases {
		sumA, sumB, sumC := bias, bias, bias
		for row := range l.kernel {
			start := from + row*l.side*l.depth
			a, b, c := inputs[0][start:][:rowLength], inputs[1][start:][:rowLength], inputs[2][start:][:rowLength]
			for i, weight := range weights[:rowLength] {
				sumA += weight * a[i]
				sumB += weight * b[i]
				sumC += weight * c[i]
			}
			weights = weights[rowLength:]
		}
		for g, sum := range [batchSize]float32{sumA, sumB, sumC} {
			results[g][to+channel] = max(sum, floor)
		}
	}
}

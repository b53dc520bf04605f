// Package network runs the small convolutional networks that classify cells
// (cell.go), edges and vertices (border.go), and cage totals (total.go). Their
// weights come from solver/picture/training.
package network

import (
	"encoding/binary"
	"math"
	"slices"
)

// A layer is a convolution. Its input is laid out by row, column and channel, with zero padding,
// so that each row of the kernel multiplies one contiguous slice.
type layer struct {
	kernel, stride, padding int
	side, depth             int // of the input, with its border
	channels                int
	// Both are laid out for the multiplier: by block of channels, then by input.
	biases, weights []float32
}

func (l *layer) outputSide() int { return (l.side-l.kernel)/l.stride + 1 }

// decodeLayers decodes a weights file. It holds each layer in turn: four bytes
// for its kernel's side, its stride, its padding and its number of channels; then
// for each channel a bias and a scale as little-endian float32, and the kernel as
// multiples of that scale, in signed bytes by row, column and input channel.
func decodeLayers(weights []byte) (all []layer) {
	side, depth, block := Side, 1, selectMultiplier().block
	float := func(b []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(b)) }
	for rest := weights; len(rest) > 0; {
		l := layer{kernel: int(rest[0]), stride: int(rest[1]), padding: int(rest[2]), channels: int(rest[3]), depth: depth}
		l.side = side + 2*l.padding
		rest = rest[4:]
		inputs := l.kernel * l.kernel * depth
		l.biases = make([]float32, (l.channels+block-1)/block*block)
		l.weights = make([]float32, len(l.biases)*inputs)
		for channel := range l.channels {
			l.biases[channel] = float(rest)
			scale, first := float(rest[4:]), channel/block*block*inputs+channel%block
			for i, multiple := range rest[8:][:inputs] {
				l.weights[first+i*block] = scale * float32(int8(multiple))
			}
			rest = rest[8+inputs:]
		}
		all = append(all, l)
		side, depth = l.outputSide(), l.channels
	}
	return all
}

// batchSize is the number of patches that share each load of a weight.
const batchSize = 3

// A Network maps patches to results of type Output. It holds working memory, so
// it is not safe for concurrent use.
type Network[Output any] struct {
	layers []layer
	values [][batchSize][]float32 // the input of each layer, and the last one's output
	decode func(scores []float32) Output
}

func newNetwork[Output any](layers []layer, decode func(scores []float32) Output) *Network[Output] {
	n := &Network[Output]{layers: layers, decode: decode}
	n.values = make([][batchSize][]float32, len(n.layers)+1)
	for g := range batchSize {
		for i, l := range n.layers {
			n.values[i][g] = make([]float32, l.side*l.side*l.depth)
		}
		n.values[len(n.layers)][g] = make([]float32, layers[len(layers)-1].channels)
	}
	return n
}

// Read returns the network's output for each of patches.
func (n *Network[Output]) Read(patches []*Patch) []Output {
	outputs := make([]Output, 0, len(patches))
	for len(patches) > 0 {
		count := min(batchSize, len(patches))
		for g := range count {
			patches[g].standardise(n.values[0][g], n.layers[0].padding)
		}
		for i := range n.layers {
			n.apply(i)
		}
		for g := range count {
			outputs = append(outputs, n.decode(slices.Clone(n.values[len(n.layers)][g])))
		}
		patches = patches[count:]
	}
	return outputs
}

// apply computes layer i. All but the last are followed by ReLU.
func (n *Network[Output]) apply(i int) {
	l := &n.layers[i]
	border, floor := 0, float32(-math.MaxFloat32)
	if i+1 < len(n.layers) {
		border, floor = n.layers[i+1].padding, 0
	}
	side, multiply := l.outputSide(), selectMultiplier().run
	for y := range side {
		for x := range side {
			from := (y*l.side + x) * l.stride * l.depth
			to := ((y+border)*(side+2*border) + x + border) * l.channels
			multiply(l, &n.values[i], from, &n.values[i+1], to, floor)
		}
	}
	clearVectorState()
}

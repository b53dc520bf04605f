package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

func generatePatches(n int) []*Patch {
	random := rand.New(rand.NewPCG(1, 2))
	patches := make([]*Patch, n)
	for i := range patches {
		patches[i] = new(Patch)
		for j := range patches[i] {
			patches[i][j] = 255 * random.Float32()
		}
	}
	return patches
}

// TestEachLayerIsAConvolution compares the multiplier that was built with the definition.
func TestEachLayerIsAConvolution(t *testing.T) {
	checkLayers(t, NewCellNetwork())
	checkLayers(t, NewBorderNetwork())
	checkLayers(t, NewTotalNetwork())
}

func checkLayers[Output any](t *testing.T, n *Network[Output]) {
	t.Helper()
	block := selectMultiplier().block
	n.Read(generatePatches(batchSize))
	for i, l := range n.layers {
		border, floor := 0, math.Inf(-1)
		if i+1 < len(n.layers) {
			border, floor = n.layers[i+1].padding, 0
		}
		side, inputs := l.outputSide(), l.kernel*l.kernel*l.depth
		for g := range batchSize {
			for index := range side * side * l.channels {
				y, x, channel := index/l.channels/side, index/l.channels%side, index%l.channels
				expected := float64(l.biases[channel])
				for j := range inputs {
					row, column := y*l.stride+j/l.depth/l.kernel, x*l.stride+j/l.depth%l.kernel
					weight := l.weights[(channel/block*inputs+j)*block+channel%block]
					expected += float64(weight * n.values[i][g][(row*l.side+column)*l.depth+j%l.depth])
				}
				actual := n.values[i+1][g][((y+border)*(side+2*border)+x+border)*l.channels+channel]
				if expected = max(expected, floor); math.Abs(float64(actual)-expected) > 1e-3 {
					t.Fatalf("layer %d, patch %d, row %d, column %d, channel %d: got %v, expected %v", i, g, y, x, channel, actual, expected)
				}
			}
		}
	}
}

func TestAPredictionDoesNotDependOnItsBatch(t *testing.T) {
	n, patches := NewCellNetwork(), generatePatches(2*batchSize+1)
	for i, batched := range n.Read(patches) {
		if alone := n.Read(patches[i : i+1])[0]; alone != batched {
			t.Errorf("patch %d: %v alone, %v with others", i, alone, batched)
		}
	}
}

func BenchmarkCells(b *testing.B) {
	n, patches := NewCellNetwork(), generatePatches(81)
	for b.Loop() {
		n.Read(patches)
	}
}

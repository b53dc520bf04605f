package network

import (
	_ "embed" // cellWeights
	"math"
	"sync"
)

//go:embed cell.bin
var cellWeights []byte

var cellLayers = sync.OnceValue(func() []layer { return decodeLayers(cellWeights) })

// NewCellNetwork returns the network that classifies the contents of cells.
func NewCellNetwork() *Network[Cell] { return newNetwork(cellLayers(), decodeCell) }

// A Cell holds the probabilities of what a patch shows.
type Cell struct {
	// These five add up to 1. Handwritten pencil marks count as Blank, and Junk
	// is whatever is no cell at all.
	Blank, Printed, Written, Marks, Junk float32

	Digits [9]float32 // from 1 to 9, given that there is one
	Turns  [4]float32 // how many quarter turns anticlockwise that digit has taken
}

// Filled returns the probability that the patch shows one large digit.
func (v *Cell) Filled() float32 { return v.Printed + v.Written }

func decodeCell(scores []float32) Cell {
	kinds := softmax(scores[:5])
	return Cell{
		Blank: kinds[0], Printed: kinds[1], Written: kinds[2], Marks: kinds[3], Junk: kinds[4],
		Digits: [9]float32(softmax(scores[5:14])),
		Turns:  [4]float32(softmax(scores[14:18])),
	}
}

// Mean returns the mean of several predictions for one cell. For the digits it is geometric, so
// that a confident prediction outweighs an uncertain one.
func Mean(predictions ...Cell) (mean Cell) {
	share := 1 / float32(len(predictions))
	for _, v := range predictions {
		mean.Blank += share * v.Blank
		mean.Printed += share * v.Printed
		mean.Written += share * v.Written
		mean.Marks += share * v.Marks
		mean.Junk += share * v.Junk
		for i, probability := range v.Digits {
			mean.Digits[i] += share * float32(math.Log(float64(probability)+1e-6))
		}
		for i, probability := range v.Turns {
			mean.Turns[i] += share * probability
		}
	}
	softmax(mean.Digits[:])
	return mean
}

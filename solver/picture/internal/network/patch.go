package network

import (
	"math"
	"slices"
)

// A Patch is the input of a network, dark on light. A cell takes its central CellSide pixels.
type Patch [Side * Side]float32

// The sizes of a patch.
const (
	Side     = 32
	CellSide = 28
)

// standardise writes p to destination with zero mean and nearly unit variance, inside border
// pixels of padding. A nearly constant patch is not amplified. Training does the same.
func (p *Patch) standardise(destination []float32, border int) {
	var sum, squares float64
	for _, value := range p {
		sum += float64(value)
		squares += float64(value) * float64(value)
	}
	mean := sum / Side / Side
	gain := float32(1 / (math.Sqrt(max(squares/Side/Side-mean*mean, 0)) + 3))
	for y := range Side {
		row := destination[(y+border)*(Side+2*border)+border:][:Side]
		for x, value := range p[y*Side:][:Side] {
			row[x] = (value - float32(mean)) * gain
		}
	}
}

// softmax converts scores to probabilities, in place.
func softmax(scores []float32) []float32 {
	maxScore, sum := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - maxScore)))
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
	return scores
}

package picture

import (
	"math"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/lattice"
	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/scan"
)

// A probe summarises a sample of the cells under one orientation of a mesh.
type probe struct {
	view       *view
	isJunk     bool
	digitCount float32 // the expected number of digits in the sample
	legibility float32 // their mean probability of being upright and read correctly
}

// findUprightView returns the one of the eight rotations and reflections of mesh in
// which the digits, or else the cage totals, are upright.
func (s *source) findUprightView(mesh lattice.Mesh) (*view, scan.Refusal) {
	const (
		smallSample, largeSample = 12, 36
		clearLegibility          = 0.9
		mirrorMargin             = 0.08
		minDigitCount            = 4
	)
	best := newView(s, mesh).probeRotations(smallSample)
	if best.isJunk {
		return nil, scan.NoGrid
	}
	if best.digitCount >= minDigitCount && best.legibility > clearLegibility {
		return best.view, 0
	}
	if byTotals, isFound := s.orientByTotals(mesh, best.view.isDark); isFound {
		if byTotals == best.view.mesh {
			return best.view, 0
		}
		oriented := newView(s, byTotals)
		// Totals in another corner are at the top left of a wrong orientation, but less legible.
		if oriented.isScreenshot && byTotals != mesh {
			if original := newView(s, mesh); original.scoreDisplacedTotals() > oriented.scoreDisplacedTotals() {
				return original, 0
			}
		}
		return oriented, 0
	}
	best = best.view.probeRotations(largeSample)
	if best.legibility > 1-mirrorMargin {
		return best.view, 0
	}
	mirrored := newView(s, mesh.Transposed()).probeRotations(largeSample)
	if mirrored.digitCount >= minDigitCount && mirrored.legibility > best.legibility+mirrorMargin {
		return mirrored.view, 0
	}
	return best.view, 0
}

// probeRotations rotates the mesh of v until up to sampleSize of its digits are upright.
func (v *view) probeRotations(sampleSize int) probe {
	const maxAttempts = 3
	for attempt := 1; ; attempt++ {
		predictions := v.classifyCells(sampleSize)
		result := probe{view: v, isJunk: computeShare(predictions, isJunk) > 0.45}
		turnCount := countTurns(predictions)
		if turnCount == 0 || attempt == maxAttempts || result.isJunk {
			for _, prediction := range predictions {
				result.digitCount += prediction.Filled()
				result.legibility += max(prediction.Printed, prediction.Written) * slices.Max(prediction.Digits[:]) * prediction.Turns[0]
			}
			result.legibility /= result.digitCount + 1e-3
			return result
		}
		mesh := v.mesh
		for range turnCount {
			mesh = mesh.Turned()
		}
		v = newView(v.source, mesh)
	}
}

// countTurns returns how many quarter turns anticlockwise the digits have taken.
func countTurns(predictions []network.Cell) int {
	// Training has few rotated digits, so an 8 is classified as upright either way.
	const uprightPrior, minProbability = 25, 0.02
	votes := [4]float64{1} // without evidence, a picture is upright
	for i := range predictions {
		probabilities := predictions[i].Turns
		probabilities[0] /= uprightPrior
		sum := probabilities[0] + probabilities[1] + probabilities[2] + probabilities[3]
		for turnCount, probability := range probabilities {
			votes[turnCount] += float64(predictions[i].Filled()) * math.Log(float64(probability/sum+minProbability))
		}
	}
	return slices.Index(votes[:], slices.Max(votes[:]))
}

// orientByTotals returns the orientation of mesh whose first two rows show the
// clearest totals, if they show enough for a killer.
func (s *source) orientByTotals(mesh lattice.Mesh, isDark bool) (best lattice.Mesh, isFound bool) {
	cells := slices.Collect(getGridCells(mesh.Size).All())[:2*mesh.Size]
	orientations := []lattice.Mesh{mesh, mesh.Transposed()}
	for i := range 6 {
		orientations = append(orientations, orientations[i].Turned())
	}
	const margin = 1.2 // a later orientation must be clearly better
	minScore := float32(mesh.Size) / 5
	for _, oriented := range orientations {
		v := view{source: s, mesh: oriented, isDark: isDark}
		// Cages that cover the grid have a total in r1c1.
		if v.classifyCorners([]grid.Cell{0}, totalSpans[0])[0].Absent > 0.9 {
			continue
		}
		var score, twoDigitCount float32
		for _, total := range v.classifyCorners(cells, totalSpans[0]) {
			// The exponent discounts mirrored digits, which are often read with moderate confidence.
			weight := power(total.Complete*slices.Max(total.Tens[:])*slices.Max(total.Units[:]), 4)
			score, twoDigitCount = score+weight, twoDigitCount+weight*(1-total.Tens[0])
		}
		// In a 9×9 grid, single digits alone are pencil marks.
		if score > minScore && (mesh.Size < lattice.MaxSize || twoDigitCount > 0.8) {
			best, minScore, isFound = oriented, margin*score, true
		}
	}
	return best, isFound
}

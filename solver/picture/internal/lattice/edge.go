package lattice

import (
	"slices"

	"shudu/solver/picture/internal/raster"
)

// An edge is the measurement of one side of a cell.
type edge struct {
	found  bool
	offset float32 // from where it was expected, in cells
	skew   float32 // the offset of its bottom minus that of its top
	weight float32 // the amount of ink in its line; zero for a change of colour
}

// A side is sampled across, in four segments along its length.
const (
	samplesPerCell = 36
	profileLength  = 25
	profileCentre  = profileLength / 2
	segmentCount   = 4
)

type profile [profileLength]float32

// findEdge searches for a line, a gap or a change of colour along the vertical axis of f, which
// has the size of a cell. It must appear in every segment, which excludes the strokes of digits.
func findEdge(picture *raster.Picture, f raster.Frame) edge {
	var slopes [segmentCount]profile
	var mean, first, second profile
	step := f.Right.Times(1.0 / samplesPerCell)
	// The outer segments avoid a cell's digit, and the inner ones the digits of a box.
	for s, along := range [segmentCount][2]float32{{-0.38, -0.31}, {-0.205, -0.128}, {0.128, 0.205}, {0.31, 0.38}} {
		picture.SampleLine(first[:], f.At(-profileCentre/float32(samplesPerCell), along[0]), step)
		picture.SampleLine(second[:], f.At(-profileCentre/float32(samplesPerCell), along[1]), step)
		for i := 1; i < profileLength-1; i++ {
			slopes[s][i] = (first[i+1] + second[i+1] - first[i-1] - second[i-1]) / 2
			mean[i] += (first[i] + second[i]) / (2 * segmentCount)
		}
	}
	shared := computeSharedSlope(&slopes)
	peak := findPeak(&shared)

	// The edge is at the centroid of the slopes near the peak, since a line has one on each side.
	const radius = 5
	low, high := max(peak-radius, 1), min(peak+radius, profileLength-2)+1
	if !exceedsNoise(slices.Max(shared[low:high]), &slopes) {
		return edge{}
	}
	top, bottom := slopes[0].selectNear(&shared).computeCentroid(low, high), slopes[segmentCount-1].selectNear(&shared).computeCentroid(low, high)
	const outerSegmentDistance = 0.69
	e := edge{found: true, offset: shared.computeCentroid(low, high), weight: measureInk(mean[low:high])}
	if raster.Abs(bottom-top) > 0.4/samplesPerCell { // less may be noise
		e.skew = (bottom - top) / outerSegmentDistance
	}
	return e
}

// selectNear keeps the slopes that are near those of shared, which excludes the strokes of digits.
func (p *profile) selectNear(shared *profile) *profile {
	var kept profile
	for i, slope := range p {
		if slices.Max(shared[max(i-2, 0):min(i+3, profileLength)]) > raster.Abs(slope)/3 {
			kept[i] = slope
		}
	}
	return &kept
}

// computeCentroid returns the centroid of the squared slopes from low to high, in cells from the profile's centre.
func (p *profile) computeCentroid(low, high int) float32 {
	var sum, moment float32
	for i := low; i < high; i++ {
		sum += p[i] * p[i]
		moment += p[i] * p[i] * float32(i-profileCentre)
	}
	return moment / (sum + 1e-6) / samplesPerCell
}

// computeSharedSlope returns the minimum magnitude of the slopes over all segments, or zero where their signs differ.
func computeSharedSlope(slopes *[segmentCount]profile) (shared profile) {
	for i := range shared {
		minSlope, maximum := slopes[0][i], slopes[0][i]
		for s := 1; s < segmentCount; s++ {
			minSlope, maximum = min(minSlope, slopes[s][i]), max(maximum, slopes[s][i])
		}
		shared[i] = max(minSlope, -maximum, 0)
	}
	return shared
}

// findPeak returns the index with the highest local sum of slopes, weighted towards the centre.
func findPeak(shared *profile) (peak int) {
	maximum := float32(-1)
	for i := 3; i < profileLength-3; i++ {
		slopeSum := shared[i-2] + shared[i-1] + shared[i] + shared[i+1] + shared[i+2] + (shared[i-3]+shared[i+3])/2
		distance := float32(i - profileCentre)
		if score := slopeSum / (1 + distance*distance/16); score > maximum {
			peak, maximum = i, score
		}
	}
	return peak
}

// exceedsNoise reports whether a slope is clearly steeper than the picture's noise.
func exceedsNoise(slope float32, slopes *[segmentCount]profile) bool {
	const minSlope = 1.2 // in levels of brightness
	maxNoise, smoothCount := (slope-minSlope)/1.5, 0
	for s := range slopes {
		for _, other := range slopes[s][1 : profileLength-1] {
			if raster.Abs(other) < maxNoise {
				smoothCount++
			}
		}
	}
	return smoothCount > segmentCount*profileLength/3
}

// measureInk returns the area of the valley or the peak in values.
func measureInk(values []float32) float32 {
	first, last := values[0], values[len(values)-1]
	var dark, light float32
	for _, value := range values {
		dark += max(min(first, last)-value, 0)
		light += max(value-max(first, last), 0)
	}
	return max(dark, light)
}

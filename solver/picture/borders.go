package picture

import (
	"math"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/internal/raster"
	"shudu/solver/picture/scan"
)

// borders holds what is drawn on the inner edges and vertices of a grid.
type borders struct {
	size        int
	edges       []scan.Edge
	onEdges     []network.Border // by index in edges
	onVertices  []network.Border // in row order, size-1 in each row
	backgrounds [grid.Size]colour

	// The evidence that each edge is a border, or nil if all edges are alike.
	byOutline, byWeight, byColour cue
	byEitherOutline               cue // an outline on one side suffices
	byHeaviestWeight              cue // separates the heaviest lines, where resampling gives thin ones two weights
}

// A cue holds, by index in borders.edges, the log-odds that an edge separates two groups of cells.
type cue []float32

// readBorders measures every edge and vertex. hasTotals says that the grid seems to be a killer.
func (v *view) readBorders(hasTotals bool) *borders {
	b := &borders{size: v.mesh.Size}
	var frames []raster.Frame
	for c := range v.cells.All() {
		b.backgrounds[c] = v.measureBackground(c)
		row, column := int(c/9), int(c%9)
		if column+1 < b.size {
			b.edges = append(b.edges, scan.Edge{c, c + 1})
			frames = append(frames, v.getEdgeFrame(c, v.mesh.Vertices[row][column+1], v.mesh.Vertices[row+1][column+1], c+1))
		}
		if row+1 < b.size {
			b.edges = append(b.edges, scan.Edge{c, c + 9})
			frames = append(frames, v.getEdgeFrame(c, v.mesh.Vertices[row+1][column], v.mesh.Vertices[row+1][column+1], c+9))
		}
	}
	weights := v.measureLineWeights(frames)
	b.byWeight = splitLogarithms(weights, 0.3)
	maxWeight := slices.Max(weights)
	for i := range weights {
		weights[i] += maxWeight // makes the logarithm nearly linear
	}
	b.byHeaviestWeight = splitLogarithms(weights, 0.15)
	var vertexFrames []raster.Frame
	for row := 1; row < b.size; row++ {
		for column := 1; column < b.size; column++ {
			frame := v.mesh.Cell(row, column)
			frame.Centre = v.mesh.Vertices[row][column]
			vertexFrames = append(vertexFrames, frame)
		}
	}
	outputs := make([]network.Border, len(frames)+len(vertexFrames))
	if hasTotals || !v.isPlainClassic(frames, vertexFrames) {
		outputs = v.classifyBorders(slices.Concat(frames, vertexFrames))
	}
	b.onEdges, b.onVertices = outputs[:len(b.edges)], outputs[len(b.edges):]

	colourSteps := make([]float32, len(b.edges))
	for i, edge := range b.edges {
		colourSteps[i] = 2 + measureColourStep(b.backgrounds[edge[0]], b.backgrounds[edge[1]])
		b.byOutline = append(b.byOutline, (b.onEdges[i].Outlines[0]+b.onEdges[i].Outlines[1])/2)
		b.byEitherOutline = append(b.byEitherOutline, slices.Max(b.onEdges[i].Outlines[:]))
	}
	b.byColour = splitLogarithms(colourSteps, 0.7)
	return b
}

func (v *view) classifyBorders(frames []raster.Frame) []network.Border {
	patches := make([]*network.Patch, len(frames))
	for i, frame := range frames {
		patches[i] = new(network.Patch)
		v.picture.Sample(patches[i][:], network.Side, frame.Part(0, 0, network.BorderWidth, network.BorderHeight))
	}
	return v.borderNetwork.Read(v.normalisePolarity(patches))
}

// getEdgeFrame returns the cell-sized frame on the edge from start to end, whose Right leads from first to second.
func (v *view) getEdgeFrame(first grid.Cell, start, end raster.Point, second grid.Cell) raster.Frame {
	return raster.Frame{Centre: start.Plus(end).Times(0.5), Right: v.getCellFrame(second).Centre.Minus(v.getCellFrame(first).Centre), Down: end.Minus(start)}
}

// measureBackground returns the median colour of points around a cell's digit.
func (v *view) measureBackground(c grid.Cell) (background colour) {
	const radius, pointCount = 0.33, 16
	var channels [3][pointCount]float32
	frame := v.getCellFrame(c)
	for i := range pointCount {
		y, x := math.Sincos(2 * math.Pi * float64(i) / pointCount)
		for channel, value := range sampleColour(v.picture, frame.At(radius*float32(x), radius*float32(y))) {
			channels[channel][i] = value
		}
	}
	for channel := range background {
		background[channel] = raster.Median(channels[channel][:])
	}
	return background
}

// measureColourStep discounts brightness, which shadows and highlights change more than hue.
func measureColourStep(a, b colour) float32 {
	return a.tint().distance(b.tint()) + 0.3*raster.Abs(a.brightness()-b.brightness())
}

// measureLineWeights returns the amount of ink in the line that runs down each
// frame. The lines of one grid are either all darker or all lighter than its cells.
func (v *view) measureLineWeights(frames []raster.Frame) []float32 {
	const profileWidth, minWeight = 0.5, 0.1
	offsets := [...]float32{-0.3, -0.17, 0, 0.17, 0.3}
	var darkWeights, lightWeights []float32
	var polarity float32
	for _, frame := range frames {
		var darkInk, hasLightInk [len(offsets)]float32
		for i, offset := range offsets {
			var profile [25]float32
			v.picture.Sample(profile[:], len(profile), frame.Part(0, offset, profileWidth, 0))
			brightness := slices.Max(profile[:]) + 20
			hasLightInk[i] = integratePeak(profile[:]) / 200
			centre := len(profile) / 2
			polarity += profile[centre-3] + profile[centre+3] + profile[2] + profile[len(profile)-3] - 4*profile[centre]
			for j := range profile {
				profile[j] = -profile[j]
			}
			darkInk[i] = integratePeak(profile[:]) / brightness
		}
		darkWeights, lightWeights = append(darkWeights, minWeight+raster.Median(darkInk[:])), append(lightWeights, minWeight+raster.Median(hasLightInk[:]))
	}
	if polarity < 0 {
		return lightWeights
	}
	return darkWeights
}

// integratePeak returns the area of the peak at the centre of profile, without
// that of a cage outline beside it.
func integratePeak(profile []float32) (area float32) {
	const maxOffset = 2
	centre := len(profile) / 2
	base := max(slices.Min(profile[:centre]), slices.Min(profile[centre+1:]))
	core := profile[centre-maxOffset : centre+maxOffset+1]
	height := slices.Max(core) - base
	if height <= 0 {
		return 0
	}
	peak := centre - maxOffset + slices.Index(core, slices.Max(core))
	for _, step := range []int{-1, 1} {
		for i := peak + step; 0 <= i && i < len(profile); i += step {
			if profile[i]-base < 0.2*height || profile[i] > profile[i-step]+0.1*height {
				break
			}
			area += profile[i] - base
		}
	}
	return area + height
}

// splitLogarithms clusters the logarithms of values into a low and a high class,
// and returns each value's log-odds of the high class. It returns nil if the
// class means differ by less than minGap.
func splitLogarithms(values []float32, minGap float32) cue {
	const classLogOdds, maxLogOdds = 4, 5
	logOdds := make(cue, len(values))
	var sum float32
	for i, value := range values {
		logOdds[i] = logarithm(value)
		sum += logOdds[i]
	}
	// Otsu's method: maximise the variance between the classes.
	var lowSum, bestVariance, threshold, gap float32
	for i, value := range slices.Sorted(slices.Values(logOdds))[:len(values)-1] {
		lowSum += value
		lowCount, highCount := float32(i+1), float32(len(values)-i-1)
		low, high := lowSum/lowCount, (sum-lowSum)/highCount
		if variance := lowCount * highCount * (high - low) * (high - low); variance > bestVariance {
			bestVariance, threshold, gap = variance, (low+high)/2, high-low
		}
	}
	if gap < minGap {
		return nil
	}
	for i, value := range logOdds {
		logOdds[i] = min(max(2*classLogOdds*(value-threshold)/gap, -maxLogOdds), maxLogOdds)
	}
	return logOdds
}

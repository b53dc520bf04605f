package raster

import (
	"math"
	"slices"
)

// A Point is a position or a vector in a picture. The top left pixel spans (0, 0) to (1, 1).
type Point struct{ X, Y float32 }

// Plus returns p + q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p − q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float32) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }

// Cross returns the area that p and q span: positive where q lies clockwise of p.
func (p Point) Cross(q Point) float32 { return p.X*q.Y - p.Y*q.X }

// Length returns the distance from the origin.
func (p Point) Length() float32 { return float32(math.Sqrt(float64(p.Dot(p)))) }

// A Frame is the image of a square: a parallelogram, given by its centre and its two side vectors.
type Frame struct{ Centre, Right, Down Point }

// NewFrame returns the frame nearest to four corners, given clockwise from the top left.
func NewFrame(a, b, c, d Point) Frame {
	return Frame{
		Centre: a.Plus(b).Plus(c).Plus(d).Times(0.25),
		Right:  b.Minus(a).Plus(c.Minus(d)).Times(0.5),
		Down:   d.Minus(a).Plus(c.Minus(b)).Times(0.5),
	}
}

// At returns the point x widths right of the centre, and y heights below it.
func (f Frame) At(x, y float32) Point {
	return f.Centre.Plus(f.Right.Times(x)).Plus(f.Down.Times(y))
}

// Part returns the frame of the given size whose centre is at x, y.
func (f Frame) Part(x, y, width, height float32) Frame {
	return Frame{f.At(x, y), f.Right.Times(width), f.Down.Times(height)}
}

// Transposed returns the frame with its two directions exchanged.
func (f Frame) Transposed() Frame { return Frame{f.Centre, f.Down, f.Right} }

// Area returns the frame's area in pixels.
func (f Frame) Area() float32 { return Abs(f.Right.Cross(f.Down)) }

// Side returns the side of a square of the frame's area.
func (f Frame) Side() float32 { return float32(math.Sqrt(float64(f.Area()))) }

// Locate is the inverse of At.
func (f Frame) Locate(p Point) Point {
	step := p.Minus(f.Centre)
	return Point{step.Cross(f.Down), f.Right.Cross(step)}.Times(1 / f.Right.Cross(f.Down))
}

// Contains reports whether p lies in the frame.
func (f Frame) Contains(p Point) bool {
	position := f.Locate(p)
	return Abs(position.X) <= 0.5 && Abs(position.Y) <= 0.5
}

// Abs returns the absolute value of x.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Median sorts values and returns their median, or zero if there are none.
func Median(values []float32) float32 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

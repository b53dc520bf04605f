// Package raster holds a picture's brightness at every scale, and samples it.
package raster

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// A Plane is the brightness of a picture at one scale.
type Plane struct {
	Width, Height int
	pixels        []uint8
	stride        int
}

func newPlane(width, height int) Plane {
	return Plane{width, height, make([]uint8, width*height), width}
}

// Row returns one row of pixels.
func (p *Plane) Row(y int) []uint8 { return p.pixels[y*p.stride:][:p.Width] }

// downsample returns the plane at half the size.
func (p *Plane) downsample() Plane {
	const evenBytes = 0x00ff00ff00ff00ff
	half := newPlane(p.Width/2, p.Height/2)
	for y := range half.Height {
		upper, lower, row := p.Row(2*y), p.Row(2*y+1), half.Row(y)
		x := 0
		for ; x+4 <= len(row); x += 4 { // four sums at once, in the quarters of a word
			a, b := binary.LittleEndian.Uint64(upper[2*x:]), binary.LittleEndian.Uint64(lower[2*x:])
			means := (a&evenBytes + a>>8&evenBytes + b&evenBytes + b>>8&evenBytes + 0x0002000200020002) >> 2 & evenBytes
			means |= means >> 8
			binary.LittleEndian.PutUint32(row[x:], uint32(means&0xffff|means>>16&0xffff0000))
		}
		for ; x < len(row); x++ {
			row[x] = uint8((int(upper[2*x]) + int(upper[2*x+1]) + int(lower[2*x]) + int(lower[2*x+1]) + 2) / 4)
		}
	}
	return half
}

// MinSide is the minimum width and height of a Picture.
const MinSide = 16

// A Picture is an image pyramid for sampling. Transparent pixels count as white.
type Picture struct {
	// Planes[n] is the brightness, shrunk by 2 to the power of n.
	Planes []Plane
	colour image.RGBA64Image
}

// New returns the picture of an image, whose sides must be at least MinSide.
func New(source image.Image) *Picture {
	colour, ok := source.(image.RGBA64Image)
	if !ok {
		colour = copyToNRGBA(source)
	}
	planes := []Plane{extractLuma(source)}
	for last := planes[0]; min(last.Width, last.Height) >= 2*MinSide; {
		last = last.downsample()
		planes = append(planes, last)
	}
	return &Picture{planes, colour}
}

func copyToNRGBA(source image.Image) *image.NRGBA {
	result := image.NewNRGBA(source.Bounds())
	draw.Draw(result, result.Rect, source, result.Rect.Min, draw.Src)
	return result
}

func extractLuma(source image.Image) Plane {
	size := source.Bounds().Size()
	switch source := source.(type) {
	case *image.YCbCr:
		return Plane{size.X, size.Y, source.Y, source.YStride}
	case *image.Gray:
		return Plane{size.X, size.Y, source.Pix, source.Stride}
	case *image.NRGBA:
		return newLumaPlane(source.Pix, source.Stride, size)
	case *image.RGBA:
		if source.Opaque() {
			return newLumaPlane(source.Pix, source.Stride, size)
		}
	}
	// Convert one row at a time: a copy of the image would need 4 more bytes per pixel.
	plane, row := newPlane(size.X, size.Y), image.NewNRGBA(image.Rect(0, 0, size.X, 1))
	for y := range size.Y {
		draw.Draw(row, row.Rect, source, source.Bounds().Min.Add(image.Pt(0, y)), draw.Src)
		convertToLuma(plane.Row(y), row.Pix)
	}
	return plane
}

func newLumaPlane(pixels []uint8, stride int, size image.Point) Plane {
	plane := newPlane(size.X, size.Y)
	for y := range size.Y {
		convertToLuma(plane.Row(y), pixels[y*stride:])
	}
	return plane
}

// convertToLuma fills row from NRGBA pixels, with JPEG's weights of red, green and blue.
func convertToLuma(row, pixels []uint8) {
	for x := range row {
		rgba := binary.LittleEndian.Uint32(pixels[4*x:])
		darkness := 255<<8 - (77*(rgba&0xff) + 150*(rgba>>8&0xff) + 29*(rgba>>16&0xff))
		row[x] = 255 - uint8(darkness*(rgba>>24+1)>>16)
	}
}

// Contains reports whether a point lies in the picture, or within margin pixels of it.
func (p *Picture) Contains(at Point, margin float32) bool {
	full := &p.Planes[0]
	return at.X >= -margin && at.Y >= -margin && at.X <= float32(full.Width)+margin && at.Y <= float32(full.Height)+margin
}

// Colour returns the red, green and blue of the pixel nearest to a point.
func (p *Picture) Colour(at Point) [3]uint8 {
	bounds := p.colour.Bounds()
	x, y := min(max(int(at.X), 0), bounds.Dx()-1), min(max(int(at.Y), 0), bounds.Dy()-1)
	c := p.colour.RGBA64At(bounds.Min.X+x, bounds.Min.Y+y)
	white := 0xffff - c.A
	return [3]uint8{uint8((c.R + white) >> 8), uint8((c.G + white) >> 8), uint8((c.B + white) >> 8)}
}

// Sample fills samples with the brightness of f, in rows of the given width. Coordinates are clamped to the picture.
func (p *Picture) Sample(samples []float32, width int, f Frame) {
	height := len(samples) / width
	right, down := f.Right.Times(1/float32(width)), f.Down.Times(1/float32(height))
	first := f.At(-0.5, -0.5).Plus(right.Plus(down).Times(0.5))
	for y := range height {
		p.SampleLine(samples[y*width:][:width], first.Plus(down.Times(float32(y))), right)
	}
}

// SampleLine fills samples with the brightness at even steps from a point. It
// takes a scale at which no thin line can fall between two samples.
func (p *Picture) SampleLine(samples []float32, at, step Point) {
	const maxStep = 1.5
	level := 0
	for ; step.Dot(step) > maxStep*maxStep && level+1 < len(p.Planes); level++ {
		at, step = at.Times(0.5), step.Times(0.5)
	}
	plane := &p.Planes[level]
	// Positions are in fixed point, from the centre of the first pixel.
	const shift, one = 16, 1 << 16
	x, y := int64((at.X-0.5)*one), int64((at.Y-0.5)*one)
	dx, dy := int64(step.X*one), int64(step.Y*one)
	lastX, lastY := int64(plane.Width-1)<<shift-1, int64(plane.Height-1)<<shift-1
	pixels, stride := plane.pixels, int64(plane.stride)
	for i := range samples {
		u, v := min(max(x, 0), lastX), min(max(y, 0), lastY)
		corner := v>>shift*stride + u>>shift
		a, b := int64(pixels[corner]), int64(pixels[corner+1])
		c, d := int64(pixels[corner+stride]), int64(pixels[corner+stride+1])
		upper, lower := a<<shift+(b-a)*(u&(one-1)), c<<shift+(d-c)*(u&(one-1))
		samples[i] = float32(upper+(lower-upper)*(v&(one-1))>>shift) * (1.0 / one)
		x, y = x+dx, y+dy
	}
}

// SampleColours fills RGBA pixels as SampleLine fills samples. Brightness is interpolated, and
// hue is that of the nearest pixel.
func (p *Picture) SampleColours(pixels []uint8, at, step Point) {
	samples := make([]float32, len(pixels)/4)
	p.SampleLine(samples, at, step)
	for i, smooth := range samples {
		c := p.Colour(at.Plus(step.Times(float32(i))))
		brightnessShift := int(smooth) - (77*int(c[0])+150*int(c[1])+29*int(c[2]))>>8
		for channel, value := range c {
			pixels[4*i+channel] = uint8(min(max(int(value)+brightnessShift, 0), 255))
		}
		pixels[4*i+3] = 255
	}
}

package picture

import (
	"math"

	"shudu/solver/picture/internal/raster"
)

// A colour is red, green and blue, each up to 255.
type colour [3]float32

func (c colour) brightness() float32 { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

// tint returns the colour without its brightness.
func (c colour) tint() colour { return c.addBrightness(-c.brightness()) }

func (c colour) saturation() float32 { return c.tint().distance(colour{}) }

// addBrightness adds brightness to each channel.
func (c colour) addBrightness(brightness float32) colour {
	return colour{c[0] + brightness, c[1] + brightness, c[2] + brightness}
}

func (c colour) distance(d colour) float32 {
	r, g, b := c[0]-d[0], c[1]-d[1], c[2]-d[2]
	return float32(math.Sqrt(float64(r*r+g*g+b*b) / 3))
}

// sampleBackground returns the colour of a cell's background, whose brightness is known.
func sampleBackground(picture *raster.Picture, cell raster.Frame, brightness int) (background colour) {
	nearest := float32(math.MaxFloat32)
	for _, x := range [...]float32{-0.3, -0.15, 0.15, 0.3} {
		for _, y := range [...]float32{-0.15, 0.15} {
			c := sampleColour(picture, cell.At(x, y))
			if distance := raster.Abs(c.brightness() - float32(brightness)); distance < nearest {
				background, nearest = c, distance
			}
		}
	}
	return background
}

func sampleColour(picture *raster.Picture, p raster.Point) colour {
	c := picture.Colour(p)
	return colour{float32(c[0]), float32(c[1]), float32(c[2])}
}

// measureMeanTint returns the mean tint of the ink in f, which must be upright. It sums whole
// rows of pixels, so that the fringes of subpixel rendering cancel.
func measureMeanTint(picture *raster.Picture, f raster.Frame, background colour, contrast float32) colour {
	const rows = 12
	size := f.Right.Plus(f.Down)
	radius := raster.Abs(size.X)/2 + 1
	var sum colour
	for row := range rows {
		y := f.Centre.Y + size.Y*((float32(row)+0.5)/rows-0.5)
		for x := f.Centre.X - radius; x < f.Centre.X+radius; x++ {
			for i, value := range sampleColour(picture, raster.Point{X: x, Y: y}) {
				sum[i] += value - background[i]
			}
		}
	}
	covered := max(sum.brightness()/contrast, 1) // how many pixels the ink would fill
	for i := range sum {
		sum[i] = background[i] + sum[i]/covered
	}
	return sum.tint()
}

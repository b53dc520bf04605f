package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver/grid"
)

// A variantStyle is how a test draws rules. Lengths are in cells.
type variantStyle struct {
	name                    string
	paper, ink, outline     uint32
	font                    []byte
	cellSide                int // in pixels
	inset, dash, totalSize  float64
	usesColour, shadesUnits bool // for cages or regions, and for diagonals
}

var variantStyles = []variantStyle{
	{"dashed", 0xffffff, 0x101010, 0x101010, goregular.TTF, 64, 0.09, 0.09, 0.25, false, false},
	{"solid", 0xf6f2e8, 0x202838, 0x8090a8, gobold.TTF, 56, 0.11, 0, 0.27, false, true},
	{"dark", 0x181a20, 0xe0e0e0, 0xa0a0a0, gomono.TTF, 72, 0.07, 0.05, 0.2, false, false},
	{"coloured", 0xffffff, 0x101010, 0x101010, goregular.TTF, 60, 0.06, 0, 0.26, true, true},
}

// A variantCanvas is an image of one grid, with a margin of one cell.
type variantCanvas struct {
	*image.RGBA
	variantStyle
	rules *grid.Rules
}

func (c variantCanvas) toPoint(x, y float64) image.Point {
	return image.Pt(int(math.Round((x+1)*float64(c.cellSide))), int(math.Round((y+1)*float64(c.cellSide))))
}

func getOrigin(cell grid.Cell) (x, y float64) { return float64(cell % 9), float64(cell / 9) }

// drawLine draws a line of width pixels, which is solid if dash is 0.
func (c variantCanvas) drawLine(x0, y0, x1, y1 float64, width int, dash float64, hex uint32) {
	length := math.Hypot(x1-x0, y1-y0)
	for distance := 0.0; distance <= length; distance += 0.5 / float64(c.cellSide) {
		if dash == 0 || math.Mod(distance, 1.7*dash) < dash {
			point := c.toPoint(x0+(x1-x0)*distance/length, y0+(y1-y0)*distance/length).Sub(image.Pt(width/2, width/2))
			fillRectangle(c.RGBA, image.Rect(0, 0, width, width).Add(point), hex)
		}
	}
}

func (c variantCanvas) drawDisc(x, y, radius float64, hex uint32) {
	pixelRadius := int(radius * float64(c.cellSide))
	for dy := -pixelRadius; dy <= pixelRadius; dy++ {
		dx := int(math.Sqrt(float64(pixelRadius*pixelRadius - dy*dy)))
		fillRectangle(c.RGBA, image.Rect(-dx, dy, dx+1, dy+1).Add(c.toPoint(x, y)), hex)
	}
}

func (c variantCanvas) shadeCells(cells grid.Cells, shade color.Color) {
	for cell := range cells.All() {
		x, y := getOrigin(cell)
		draw.Draw(c.RGBA, image.Rectangle{c.toPoint(x, y), c.toPoint(x+1, y+1)}, image.NewUniform(shade), image.Point{}, draw.Over)
	}
}

// colourGroups fills groups so that adjacent ones differ.
func (c variantCanvas) colourGroups(groups []grid.Cells) {
	palette := []uint32{0xfff3a0, 0xbfe3ff, 0xc8f0c0, 0xffc8d8, 0xdcc8ff, 0xffd8a8, 0xa8f0e8}
	var cellColours [grid.Size + 9]uint32
	for _, group := range groups {
		available := slices.Clone(palette)
		for cell := range group.All() {
			for _, neighbour := range []int{int(cell) - 9, int(cell) - 1, int(cell) + 1, int(cell) + 9} {
				available = slices.DeleteFunc(available, func(hex uint32) bool { return neighbour >= 0 && cellColours[neighbour] == hex })
			}
		}
		for cell := range group.All() {
			cellColours[cell] = available[0]
		}
		c.shadeCells(group, rgb(available[0]))
	}
}

func (c variantCanvas) drawOutline(group grid.Cells, inset float64, width int, dash float64, hex uint32) {
	for cell := range group.All() {
		x, y := getOrigin(cell)
		isMember := func(dx, dy float64) bool {
			return min(x+dx, y+dy) >= 0 && max(x+dx, y+dy) < 9 && group.Has(grid.CellAt(int(y+dy), int(x+dx)))
		}
		for _, side := range [][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			dx, dy := side[0], side[1]
			getEnd := func(ux, uy float64) (float64, float64) {
				length := 0.5
				if !isMember(ux, uy) {
					length -= inset
				} else if isMember(ux+dx, uy+dy) {
					length += inset
				}
				return x + 0.5 + dx*(0.5-inset) + ux*length, y + 0.5 + dy*(0.5-inset) + uy*length
			}
			if !isMember(dx, dy) {
				x0, y0 := getEnd(dy, dx)
				x1, y1 := getEnd(-dy, -dx)
				c.drawLine(x0, y0, x1, y1, width, dash, hex)
			}
		}
	}
}

func (c variantCanvas) drawTotal(cell grid.Cell, total int) {
	x, y := getOrigin(cell)
	text := strconv.Itoa(total)
	width, height, offset := 0.6*c.totalSize*float64(len(text)), 0.85*c.totalSize, c.inset/2+0.03
	if !c.usesColour {
		fillRectangle(c.RGBA, image.Rectangle{c.toPoint(x+offset-0.02, y+offset-0.02), c.toPoint(x+offset+width, y+offset+height)}, c.paper)
	}
	drawText(c.RGBA, text, c.font, c.totalSize*float64(c.cellSide), c.ink, c.toPoint(x+offset+width/2, y+offset+height/2))
}

func (c variantCanvas) drawBackgrounds() {
	var cages []grid.Cells
	var shaded grid.Cells
	for _, constraint := range c.rules.Constraints() {
		if constraint.Kind == grid.Cage {
			cages = append(cages, constraint.CellSet())
		}
	}
	if c.shadesUnits || c.rules.Has(grid.Windoku) {
		for _, unit := range c.rules.Units()[3*c.rules.Size():] {
			shaded = shaded.Or(c.rules.UnitCells(unit))
		}
	}
	if c.usesColour && c.rules.IsJigsaw() {
		c.colourGroups(c.rules.Regions())
	} else if c.usesColour {
		c.colourGroups(cages)
	}
	c.shadeCells(shaded, color.NRGBA{0x70, 0x80, 0x90, 0x48})
}

func (c variantCanvas) drawConstraint(constraint grid.Constraint) {
	size := float64(c.rules.Size())
	switch kind := constraint.Kind; {
	case kind == grid.Cage:
		if !c.usesColour {
			c.drawOutline(constraint.CellSet(), c.inset, 1, c.dash, c.outline)
		}
		c.drawTotal(constraint.Cells[0], constraint.Value)
	case kind == grid.FallingDiagonal && !c.shadesUnits:
		c.drawLine(0, 0, size, size, 1, 0, 0x5090d0)
	case kind == grid.RisingDiagonal && !c.shadesUnits:
		c.drawLine(0, size, size, 0, 1, 0, 0x5090d0)
	case kind.Shape() == grid.EdgeShape:
		x0, y0 := getOrigin(constraint.Cells[0])
		x1, y1 := getOrigin(constraint.Cells[1])
		c.drawDisc((x0+x1+1)/2, (y0+y1+1)/2, 0.12, c.ink)
		if kind == grid.DifferenceDot {
			c.drawDisc((x0+x1+1)/2, (y0+y1+1)/2, 0.09, c.paper)
		}
	case kind == grid.Thermometer, kind == grid.Arrow:
		const grey = 0xa8a8a8
		width := c.cellSide / 20
		if kind == grid.Thermometer {
			width = c.cellSide / 5
		}
		x, y := getOrigin(constraint.Cells[0])
		previousX, previousY := x, y
		for _, cell := range constraint.Cells[1:] {
			nextX, nextY := getOrigin(cell)
			c.drawLine(previousX+0.5, previousY+0.5, nextX+0.5, nextY+0.5, width, 0, grey)
			previousX, previousY = nextX, nextY
		}
		c.drawDisc(x+0.5, y+0.5, 0.4, grey)
		if kind == grid.Arrow {
			c.drawDisc(x+0.5, y+0.5, 0.35, c.paper)
		}
	}
}

func (s variantStyle) drawPuzzle(rules *grid.Rules, g game) variantCanvas {
	side := (rules.Size() + 2) * s.cellSide
	c := variantCanvas{image.NewRGBA(image.Rect(0, 0, side, side)), s, rules}
	fillRectangle(c.RGBA, c.Rect, s.paper)
	c.drawBackgrounds()
	for cell := range rules.Cells().All() {
		c.drawOutline(cell.Set(), 0, 1, 0, 0x787878)
	}
	regions := rules.Regions()
	if s.usesColour && rules.IsJigsaw() {
		regions = []grid.Cells{rules.Cells()}
	}
	for _, region := range regions {
		c.drawOutline(region, 0, 3, 0, s.ink)
	}
	for _, constraint := range rules.Constraints() {
		c.drawConstraint(constraint)
	}
	for cell := range g.clues.Over(g.entries).Filled().All() {
		x, y := getOrigin(cell)
		digit, ink := g.clues[cell], s.ink
		if digit == 0 {
			digit, ink = g.entries[cell], 0x2878f0
		}
		drawText(c.RGBA, digit.String(), s.font, 0.62*float64(s.cellSide), ink, c.toPoint(x+0.5, y+0.53))
	}
	for cell, marks := range g.marks {
		x, y := getOrigin(grid.Cell(cell))
		for digit := range marks.All() {
			dx, dy := 0.24*float64(int(digit-1)%3-1), 0.2*float64(int(digit-1)/3-1)
			drawText(c.RGBA, digit.String(), s.font, 0.22*float64(s.cellSide), 0x607080, c.toPoint(x+0.5+dx, y+0.58+dy))
		}
	}
	return c
}

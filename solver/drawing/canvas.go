package drawing

import (
	"math"
	"strconv"
	"strings"

	"shudu/solver/grid"
)

const (
	cellSize = 30.0
	radius   = 4.3 // of the ring round a candidate
)

type point struct{ x, y float64 }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

// towards returns the point at a distance from p in the direction of q.
func (p point) towards(q point, distance float64) point {
	scale := distance / p.distance(q)
	return p.plus((q.x-p.x)*scale, (q.y-p.y)*scale)
}

func middle(c grid.Cell) point {
	return point{(float64(c.Column().Index()) + 0.5) * cellSize, (float64(c.Row().Index()) + 0.5) * cellSize}
}

// A canvas is SVG being written.
type canvas struct {
	strings.Builder
	used [meanings]bool

	// Browsers can place each character of one element, which spares the page
	// hundreds of them. Other programs that open a file often cannot.
	forBrowser bool
}

// write appends a template, with a number in place of each #.
func (cv *canvas) write(template string, numbers ...float64) {
	for _, n := range numbers {
		before, after, _ := strings.Cut(template, "#")
		cv.WriteString(before)
		cv.writeNumber(n)
		template = after
	}
	cv.WriteString(template)
}

// writeNumber appends n, rounded to hundredths, without trailing zeros. The page draws on
// every key, and strconv.FormatFloat would take half of that time.
func (cv *canvas) writeNumber(n float64) {
	if math.IsNaN(n) || math.IsInf(n, 0) { // a fault in the geometry, which must stay visible
		cv.WriteString("NaN")
		return
	}
	hundredths := int64(math.Round(n * 100))
	text := make([]byte, 0, 24)
	if hundredths < 0 {
		text, hundredths = append(text, '-'), -hundredths
	}
	text = strconv.AppendInt(text, hundredths/100, 10)
	if hundredths%100 != 0 {
		text = append(text, '.', '0'+byte(hundredths/10%10))
	}
	if hundredths%10 != 0 {
		text = append(text, '0'+byte(hundredths%10))
	}
	cv.Write(text)
}

func (cv *canvas) writeStrings(parts ...string) {
	for _, part := range parts {
		cv.WriteString(part)
	}
}

func (cv *canvas) open(element string, i ink) {
	cv.writeStrings(`<`, element, ` class="`, inks[i].class, `" color="`, inks[i].value, `" fill="currentColor"`)
}

// draw writes one element, whose geometry is a template as for write.
func (cv *canvas) draw(s sign, element, geometry string, numbers ...float64) {
	cv.used[s.meaning] = true
	cv.open(element, s.ink)
	cv.write(` fill-opacity="#"`, s.wash)
	if s.width > 0 {
		cv.write(` stroke="currentColor" stroke-width="#"`, s.width)
	}
	if s.dash > 0 {
		cv.write(` stroke-dasharray="# #"`, s.dash, s.dash*0.7)
	}
	cv.WriteString(" ")
	cv.write(geometry, numbers...)
	cv.WriteString("/>")
}

// faded draws something at less than full strength.
func (cv *canvas) faded(opacity float64, draw func()) {
	cv.write(`<g opacity="#">`, opacity)
	draw()
	cv.write(`</g>`)
}

func (cv *canvas) circle(s sign, at point, r float64) {
	cv.draw(s, "circle", `cx="#" cy="#" r="#"`, at.x, at.y, r)
}

// box draws a rounded rectangle that reaches a margin beyond two points.
func (cv *canvas) box(s sign, a, b point, margin, rounding float64) {
	cv.draw(s, "rect", `x="#" y="#" width="#" height="#" rx="#"`,
		min(a.x, b.x)-margin, min(a.y, b.y)-margin, math.Abs(b.x-a.x)+2*margin, math.Abs(b.y-a.y)+2*margin, rounding)
}

// frame draws a box inside a block of cells, given its first and last.
func (cv *canvas) frame(s sign, first, last grid.Cell, inset float64) {
	cv.box(s, middle(first), middle(last), cellSize/2-inset, 3)
}

func (cv *canvas) line(s sign, from, to point) {
	cv.draw(s, "path", `stroke-linecap="round" d="M# #L# #"`, from.x, from.y, to.x, to.y)
}

func (cv *canvas) cross(s sign, at point, arm float64) {
	cv.draw(s, "path", `stroke-linecap="round" d="M# #l# #m0 #l# #"`, at.x-arm, at.y-arm, 2*arm, 2*arm, -2*arm, -2*arm, 2*arm)
}

// shape draws the sign that goes round a candidate, scaled to fit its cell.
func (cv *canvas) shape(s sign, at point, scale float64) {
	switch s.meaning {
	case meansFin:
		r := 5.4 * scale
		cv.draw(s, "path", `d="M# #l# # # # # #z"`, at.x, at.y-r, r, r, -r, r, -r, -r)
	case meansSecondColour:
		cv.box(s, at, at, 4.1*scale, 1)
	case meansRemoved, meansStruck:
		side := 8 * scale
		cv.draw(s, "path", `d="M# #h#v#h#zm0 # # #"`, at.x-side/2, at.y-side/2, side, side, -side, side, side, -side)
	default:
		cv.circle(s, at, radius*scale)
	}
}

// arrow joins two candidates. It bows to one side, so as not to run through
// the candidates in line with its ends.
func (cv *canvas) arrow(s sign, from, to point) {
	length := from.distance(to)
	bow := max(8, min(length/7, 14)) / length
	control := point{(from.x+to.x)/2 + (to.y-from.y)*bow, (from.y+to.y)/2 - (to.x-from.x)*bow}
	cv.curve(s, from.towards(control, radius), control, to.towards(control, radius))
}

// curve draws a line with a head at its tip.
func (cv *canvas) curve(s sign, start, control, tip point) {
	neck := tip.towards(control, 2.2+s.width)
	wing := point{(tip.y - neck.y) / 2, (neck.x - tip.x) / 2}
	cv.draw(s, "path", `d="M# #Q# # # #"`, start.x, start.y, control.x, control.y, neck.x, neck.y)
	cv.draw(sign{ink: s.ink, wash: 1}, "path", `d="M# #L# # # #z"`, tip.x, tip.y, neck.x+wing.x, neck.y+wing.y, neck.x-wing.x, neck.y-wing.y)
}

// text centres each character on a point of its own.
func (cv *canvas) text(style typeStyle, text string, centres ...point) {
	// Not every viewer knows dominant-baseline, so the baseline is worked out here.
	const halfHeight = 0.36
	if len(centres) > 1 && !cv.forBrowser {
		for i, at := range centres {
			cv.text(style, text[i:i+1], at)
		}
		return
	}
	cv.open("text", style.ink)
	cv.WriteString(style.attributes)
	cv.write(` font-size="#" x="`, style.size)
	for i, at := range centres {
		cv.WriteString(separator(i))
		cv.writeNumber(at.x)
	}
	cv.write(`" y="`)
	for i, at := range centres {
		cv.WriteString(separator(i))
		cv.writeNumber(at.y + halfHeight*style.size)
	}
	cv.writeStrings(`">`, text, `</text>`)
}

// separator returns what goes before the i'th number of a list.
func separator(i int) string {
	if i == 0 {
		return ""
	}
	return " "
}

// smallDigits writes some candidates of a cell.
func (p *painter) smallDigits(style typeStyle, c grid.Cell, digits grid.Digits) {
	centres := make([]point, 0, 9)
	for d := range digits.All() {
		centres = append(centres, p.layout.locateCandidate(grid.Candidate{Cell: c, Digit: d}))
	}
	if len(centres) > 0 {
		style.size *= p.layout.getCandidateGrid(c).fontScale
		p.text(style, digits.String(), centres...)
	}
}

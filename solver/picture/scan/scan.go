// Package scan holds the requests and replies of the picture reader,
// for programs that do not link the reader itself.
//
// In a browser the reader is web/picture.wasm, in a worker. It takes the
// message {json: a Request, image: an ImageData}, and answers each with
// {json: a Reply, images: an ImageData for each grid, straightened}.
package scan

import "shudu/solver/grid"

const (
	// MaxPixels is the size of the largest picture that should be decoded.
	MaxPixels = 120_000_000
	// MaxDecodeBytes limits the memory that decoding and reading one file may need.
	MaxDecodeBytes = 512_000_000
	// LongestSide is what a picture should be scaled down to, where that is cheap.
	// The reader gains nothing from more.
	LongestSide = 2048
	// StraightSide is the side of a straightened grid, which the cells of any size fill exactly.
	StraightSide = 9 * 64
)

// A Point is a position in a picture, in pixels from its top left corner.
type Point struct{ X, Y float32 }

// Corners are those of a grid, in cyclic order. In a Reading the first is that
// of r1c1, and the second ends row 1.
type Corners [4]Point

// A Request says how to read a picture.
type Request struct {
	Corners *Corners `json:",omitempty"` // where the person says that the grid is; nil to look for grids
}

// A Reply holds at least one grid, in reading order, or else a refusal.
type Reply struct {
	Readings []Reading `json:",omitempty"`
	Refusal  Refusal   `json:",omitempty"`
}

// A Reading is one grid as it was read.
type Reading struct {
	Corners Corners
	Rules   *grid.Rules `json:",omitempty"` // nil for classic Sudoku
	Clues   grid.Grid
	Entries grid.Grid       // as the person wrote them, right or wrong
	Marks   grid.Candidates // the pencil marks that an app shows
	Unique  bool            // whether Rules and Clues were shown to have exactly one solution

	// What was corrected or is uncertain, and should be compared with the picture.
	Doubtful        []grid.Cell `json:",omitempty"` // digits
	DoubtfulTotals  []grid.Cell `json:",omitempty"` // the first cell of each such cage
	DoubtfulBorders []Edge      `json:",omitempty"` // of cages or regions

	// HasUnreadMarks is set if the picture shows constraints that Rules lacks, such
	// as thermometers, arrows or dots. The reading is then not the whole puzzle.
	HasUnreadMarks bool `json:",omitempty"`
}

// An Edge is two orthogonally adjacent cells, in row order.
type Edge [2]grid.Cell

// CountDoubts returns the number of doubtful digits, totals and borders.
func (r *Reading) CountDoubts() int {
	return len(r.Doubtful) + len(r.DoubtfulTotals) + len(r.DoubtfulBorders)
}

// A Refusal is why a picture gives no puzzle. prose.PictureRefusal words it.
type Refusal uint8

// The refusals. The zero value is none. The reader gives those up to BadCorners;
// the rest are for the caller that decodes the file.
const (
	NoGrid Refusal = iota + 1
	NoDigits
	CutOff
	OtherSize
	BadCorners
	Damaged
	UnknownFormat
	TooLarge
	TooMuchMemory
)

func (r Refusal) Error() string {
	return [...]string{
		"no refusal", "no grid", "no digits", "grid cut off", "grid of another size",
		"bad corners", "damaged picture", "unknown format", "picture too large", "picture needs too much memory",
	}[r]
}

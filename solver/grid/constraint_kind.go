package grid

import "strconv"

// A ConstraintKind identifies one variant rule. The values are stored in links
// and saved games: append new kinds, and never renumber.
type ConstraintKind uint8

// The kinds of constraint. N is the size of the grid.
const (
	Cage            ConstraintKind = iota + 1 // distinct digits that sum to Value; Value 0 means no total
	ExtraRegion                               // distinct digits; a unit if it has N cells
	FallingDiagonal                           // the diagonal from r1c1 is a unit
	RisingDiagonal                            // the diagonal from the bottom left is a unit
	Windoku                                   // the four boxes at r2c2, r2c6, r6c2 and r6c6 are units
	DisjointGroups                            // the cells at one offset within their boxes are a unit
	AntiKnight                                // cells a knight's move apart differ
	AntiKing                                  // cells a king's move apart differ
	NonConsecutive                            // orthogonal neighbours with no dot of either colour do not differ by 1
	NegativeRatio                             // orthogonal neighbours with no dot of either colour have no ratio that a RatioDot uses (2 if there is none)
	NegativeXV                                // orthogonal neighbours with no XV sum to neither 5 nor 10
	DifferenceDot                             // white dot: the digits differ by Value, by default 1
	RatioDot                                  // black dot: one digit is Value times the other, by default 2
	XV                                        // the digits sum to Value, which is 5 or 10
	GreaterThan                               // Cells[0] is greater than Cells[1]
	Odd                                       // the digit is odd
	Even                                      // the digit is even
	Minimum                                   // less than each orthogonal neighbour that is no Minimum
	Maximum                                   // greater than each orthogonal neighbour that is no Maximum
	Arrow                                     // Cells[1:] sum to the decimal number in Bulb
	Thermometer                               // digits increase strictly from Cells[0]
	SlowThermometer                           // digits never decrease from Cells[0]
	Renban                                    // distinct, consecutive digits in any order
	Whisper                                   // successive digits differ by at least Value, by default (N+1)/2
	RegionSumLine                             // region borders split the line into segments with equal sums
	Palindrome                                // cells equally far from the two ends are equal
	BetweenLine                               // inner digits lie strictly between the two ends
	EntropicLine                              // three successive cells hold a low, a middle and a high digit (thirds of 1 to N)
	ModularLine                               // three successive cells differ modulo 3
	ZipperLine                                // pairs equally far from the middle have one sum: the middle digit, if there is one
	DoubleArrow                               // the inner digits sum to the sum of the two ends
	Nabner                                    // any two digits on the line differ by at least 2
	Quadruple                                 // the four cells contain Digits, with multiplicity
	Clone                                     // Cells[i] equals Copy[i]
	LittleKiller                              // the diagonal sums to Value; digits may repeat
	Sandwich                                  // the digits between 1 and N sum to Value, which may be 0
	XSum                                      // the first X digits sum to Value, where X is the first digit
	Skyscraper                                // Value digits are greater than all digits before them
	ParityLine                                // successive digits alternate between odd and even
)

// A Shape says which fields of a Constraint a kind uses, and what its Cells are.
// Validation, encoding, drawing and editing are driven by it.
type Shape uint8

// The shapes of constraint.
const (
	GlobalShape          Shape = iota // no cells
	CellShape                         // one cell
	EdgeShape                         // two orthogonal neighbours
	AreaShape                         // a set of cells, in row order
	LineShape                         // a path of two or more cells
	ArrowShape                        // Bulb, and a path that starts on one of its cells
	CornerShape                       // the four cells around a corner, in row order, and Digits
	CloneShape                        // Cells and Copy, of equal length
	OutsideShape                      // a whole row or column, starting next to the clue
	OutsideDiagonalShape              // a whole diagonal of any length, starting next to the clue
)

// kindInfo describes one kind of constraint.
type kindInfo struct {
	name  string
	shape Shape

	// values returns the range of Value for a grid size and a cell count. It is
	// nil for a kind that has no value.
	values func(size, cellCount int) ValueRange

	// classify is set for a line that cycles through classes of digits. It returns the
	// zero-based class of digit on a grid of the given size. See DigitClasses.
	classify func(size, digit int) int

	distinct   bool                // the digits differ, so there are at most N cells
	directed   bool                // reversing the cells of an edge or a line changes its meaning
	revisits   bool                // a line may pass through a cell twice
	needsBoxes bool                // undefined with jigsaw regions
	sizes      func(size int) bool // the grid sizes for which the kind is defined; nil for all
}

// A ValueRange is the set of values that a constraint accepts: Min to Max in
// increments of Step. A Value of 0 is also accepted if Optional is set, and is
// then replaced by Default.
type ValueRange struct {
	Min, Max, Step int
	Optional       bool
	Default        int
}

// Contains reports whether value is in the range.
func (r ValueRange) Contains(value int) bool {
	return r.Optional && value == 0 || r.Min <= value && value <= r.Max && (value-r.Min)%r.Step == 0
}

func between(low, high int) ValueRange { return ValueRange{Min: low, Max: high, Step: 1} }

func (r ValueRange) withDefault(value int) ValueRange {
	r.Optional, r.Default = true, value
	return r
}

func sumUpTo(n int) int { return n * (n + 1) / 2 }

// SumSolution returns the sum of all digits in a solution with size cells along a side: 405 for 9.
// The totals of cages that cover the grid add up to it.
func SumSolution(size int) int { return size * sumUpTo(size) }

var kindTable = [...]kindInfo{
	Cage: {name: "cage", shape: AreaShape, distinct: true, values: func(size, cellCount int) ValueRange {
		return between(sumUpTo(cellCount), sumUpTo(size)-sumUpTo(size-cellCount)).withDefault(0)
	}},
	ExtraRegion:     {name: "extra-region", shape: AreaShape, distinct: true},
	FallingDiagonal: {name: "falling-diagonal"},
	RisingDiagonal:  {name: "rising-diagonal"},
	Windoku:         {name: "windoku", sizes: func(size int) bool { return size == 9 }},
	DisjointGroups:  {name: "disjoint-groups", needsBoxes: true},
	AntiKnight:      {name: "anti-knight"},
	AntiKing:        {name: "anti-king"},
	NonConsecutive:  {name: "non-consecutive"},
	NegativeRatio:   {name: "negative-ratio"},
	NegativeXV:      {name: "negative-xv"},
	DifferenceDot:   {name: "difference-dot", shape: EdgeShape, values: func(size, _ int) ValueRange { return between(1, size-1).withDefault(1) }},
	RatioDot:        {name: "ratio-dot", shape: EdgeShape, values: func(size, _ int) ValueRange { return between(2, size).withDefault(2) }},
	XV:              {name: "xv", shape: EdgeShape, values: func(size, _ int) ValueRange { return ValueRange{Min: 5, Max: min(10, (2*size-1)/5*5), Step: 5} }},
	GreaterThan:     {name: "greater-than", shape: EdgeShape, directed: true},
	Odd:             {name: "odd", shape: CellShape},
	Even:            {name: "even", shape: CellShape},
	Minimum:         {name: "minimum", shape: CellShape},
	Maximum:         {name: "maximum", shape: CellShape},
	Arrow:           {name: "arrow", shape: ArrowShape, revisits: true},
	Thermometer:     {name: "thermometer", shape: LineShape, directed: true, distinct: true},
	SlowThermometer: {name: "slow-thermometer", shape: LineShape, directed: true},
	Renban:          {name: "renban", shape: LineShape, distinct: true, revisits: true},
	Whisper:         {name: "whisper", shape: LineShape, revisits: true, values: func(size, _ int) ValueRange { return between(1, size-1).withDefault((size + 1) / 2) }},
	RegionSumLine:   {name: "region-sum-line", shape: LineShape},
	Palindrome:      {name: "palindrome", shape: LineShape, revisits: true},
	BetweenLine:     {name: "between-line", shape: LineShape},
	EntropicLine:    {name: "entropic-line", shape: LineShape, revisits: true, sizes: func(size int) bool { return size%3 == 0 }, classify: func(size, digit int) int { return (digit - 1) * 3 / size }},
	ModularLine:     {name: "modular-line", shape: LineShape, revisits: true, classify: func(_, digit int) int { return (digit - 1) % 3 }},
	ZipperLine:      {name: "zipper-line", shape: LineShape},
	DoubleArrow:     {name: "double-arrow", shape: LineShape},
	Nabner:          {name: "nabner", shape: LineShape, distinct: true, revisits: true},
	Quadruple:       {name: "quadruple", shape: CornerShape},
	Clone:           {name: "clone", shape: CloneShape},
	LittleKiller:    {name: "little-killer", shape: OutsideDiagonalShape, values: func(size, cellCount int) ValueRange { return between(cellCount, cellCount*size) }},
	Sandwich:        {name: "sandwich", shape: OutsideShape, values: func(size, _ int) ValueRange { return between(0, sumUpTo(size-1)-1) }},
	XSum:            {name: "x-sum", shape: OutsideShape, values: func(size, _ int) ValueRange { return between(1, sumUpTo(size)) }},
	Skyscraper:      {name: "skyscraper", shape: OutsideShape, values: func(size, _ int) ValueRange { return between(1, size) }},
	ParityLine:      {name: "parity-line", shape: LineShape, revisits: true, classify: func(_, digit int) int { return (digit - 1) % 2 }},
}

// ConstraintKinds lists every kind, in ascending order.
func ConstraintKinds() []ConstraintKind {
	kinds := make([]ConstraintKind, len(kindTable)-1)
	for i := range kinds {
		kinds[i] = ConstraintKind(i + 1)
	}
	return kinds
}

// IsValid reports whether k is one of ConstraintKinds.
func (k ConstraintKind) IsValid() bool { return k != 0 && int(k) < len(kindTable) }

// String returns the kind's stable name, such as "little-killer".
func (k ConstraintKind) String() string {
	if !k.IsValid() {
		return "ConstraintKind(" + strconv.Itoa(int(k)) + ")"
	}
	return kindTable[k].name
}

// Shape returns the shape of a valid kind.
func (k ConstraintKind) Shape() Shape { return kindTable[k].shape }

// HasValue reports whether constraints of a valid kind use Value.
func (k ConstraintKind) HasValue() bool { return kindTable[k].values != nil }

// IsDirected reports whether reversing the cells of an edge or line kind changes its meaning.
func (k ConstraintKind) IsDirected() bool { return kindTable[k].directed }

// Values returns the range of Value for a constraint of a valid kind with
// cellCount cells, on a grid of the given size. It holds only 0 unless HasValue.
func (k ConstraintKind) Values(size, cellCount int) ValueRange {
	if !k.HasValue() {
		return between(0, 0)
	}
	return kindTable[k].values(size, cellCount)
}

// DigitClasses returns the partition of the digits 1 to size through which a line of
// a valid kind cycles: any len(classes) successive cells hold one digit of each class.
// It returns nil for any other kind.
func (k ConstraintKind) DigitClasses(size int) (classes []Digits) {
	classify := kindTable[k].classify
	if classify == nil {
		return nil
	}
	for digit := 1; digit <= size; digit++ {
		index := classify(size, digit)
		for len(classes) <= index {
			classes = append(classes, 0)
		}
		classes[index] |= Digit(digit).Set()
	}
	return classes
}

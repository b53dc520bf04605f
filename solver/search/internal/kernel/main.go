// Command kernel writes the vector code of package search. The kernel is
// written once, in rules.go, choose.go and count.go, with loops and functions.
// Running it writes down each operation in turn, once for each form in form.go.
//
// The detour is for speed: Go unrolls no loops and keeps arrays of vectors in
// memory, whereas straight-line code stays in registers.
package main

import (
	"fmt"
	"go/format"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	for name, text := range files() {
		source, err := format.Source([]byte(text))
		if err == nil {
			err = os.WriteFile(name, source, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

// files returns the text of each generated file, not yet formatted.
func files() map[string]string {
	const notice = "// Code generated from internal/kernel by go generate. DO NOT EDIT.\n\n"
	texts := map[string]string{"kernel_copy.go": notice + copies()}
	for _, f := range forms {
		texts[f.file] = notice + kernel(f)
	}
	return texts
}

const kernelHead = `//go:build %s

package search

import (
%s
"unsafe"
)

type vector%[3]s = %[4]s

func kernel%[3]s() kernel { return kernel{%[5]s, propagate%[3]s, choose%[3]s, count%[3]s, %[6]s} }
`

const scalarConstants = "\nconst ones, tops = 0x0001_0001_0001_0001, 0x8000_8000_8000_8000\n"

// kernel returns the file of one form.
func kernel(f form) string {
	var text strings.Builder
	copyLanes := "copyEachLane"
	if f.hasShuffle {
		copyLanes = "shuffleLanes" + f.name
	}
	fmt.Fprintf(&text, kernelHead, f.build, f.imports, f.name, f.vector, f.width, copyLanes)
	if f.scalar() {
		text.WriteString(scalarConstants)
	}
	c := code{form: f, rows: map[uint16]bool{}}
	if f.portable {
		text.WriteString(c.accessors())
	}
	text.WriteString(c.function("propagate", propagate) + c.function("choose", choose) + c.function("count", count))
	if f.hasShuffle {
		text.WriteString(writeShuffle(&c))
	}
	for _, n := range slices.Sorted(maps.Keys(c.rows)) {
		fmt.Fprintf(&text, "\nvar %s = repeat(%d)", c.constantRow(n), n)
	}
	return text.String()
}

// copies returns the functions that move a problem into and out of one lane. They
// take a slice and an index because, in WebAssembly, a pointer that is an
// argument would be fetched again for every cell.
func copies() string {
	var put, get, move strings.Builder
	for c := range 81 {
		inLane := fmt.Sprintf("boxes[%d].cells[%d][0]", c/27*3+c%9/3, c/9%3*3+c%3)
		fmt.Fprintf(&put, "%s = uint16(options[%d])\n", inLane, c)
		fmt.Fprintf(&get, "options[%d] = grid.Digits(%s)\n", c, inLane)
		fmt.Fprintf(&move, "%s = %s\n", strings.Replace(inLane, "boxes", "to", 1), strings.Replace(inLane, "boxes", "from", 1))
	}
	return fmt.Sprintf(`package search

import "shudu/solver/grid"

// put copies problems[n] into lane i.
func (r *rows) put(i lane, problems []Problem, n int) {
boxes, options := r.from(i), &problems[n].options
%s}

// get copies lane i into problems[n].
func (r *rows) get(i lane, problems []Problem, n int) {
boxes, options := r.from(i), &problems[n].options
%s}

// copyLane copies the cells of lane source of sourceRows into lane target.
func (r *rows) copyLane(target lane, sourceRows *rows, source lane) {
to, from := r.from(target), sourceRows.from(source)
%s}
`, &put, &get, &move)
}

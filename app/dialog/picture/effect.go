package picture

import "shudu/app/feature"

// The browser holds the pixels, so that they never enter the page's wasm.
type (
	// Measure opens a file and reads only its header. Measured follows.
	Measure struct {
		feature.BaseEffect
		RequestID int
		File      feature.File
	}
	// Recognize decodes the open file, scales it and runs the reader on it. Recognized follows.
	Recognize struct {
		feature.BaseEffect
		RequestID, Width, Height int
		Request                  string // a scan.Request as JSON
	}
	// Release frees the open file and its pixels. The URLs of the rectified grids stay valid.
	Release struct{ feature.BaseEffect }
)

// Measured is the result of Measure. The size is that of the upright picture,
// or zero if the browser rejects the header.
type Measured struct {
	feature.BaseEvent
	RequestID, Width, Height int
	URL                      string
}

// Recognized is the result of Recognize.
type Recognized struct {
	feature.BaseEvent
	RequestID     int
	IsUndecodable bool
	Reply         string   // a scan.Reply as JSON, or "" if the reader did not run
	GridURLs      []string // the rectified picture of each grid
}

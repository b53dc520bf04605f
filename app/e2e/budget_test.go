package e2e

import (
	"maps"
	"net/http"
	"sync/atomic"
	"testing"

	"shudu/app/site"
	"shudu/app/site/assemble"
)

// maxFirstVisitBytes limits the download of a first visit, with Brotli at quality 11.
const maxFirstVisitBytes = 2_200_000

// Quality 11 is slow, so the test scales the size at quality 5.
// BenchmarkFirstVisit measures the true ratio, and fails if it is above maxSizeRatio.
const (
	fastQuality  = 5
	maxSizeRatio = 0.82
)

func TestFirstVisitIsWithinBudget(t *testing.T) {
	t.Parallel()
	estimate := int64(maxSizeRatio * float64(measureFirstVisit(t, fastQuality)))
	t.Logf("the first visit is at most %d bytes", estimate)
	if estimate > maxFirstVisitBytes {
		t.Errorf("expected at most %d bytes", maxFirstVisitBytes)
	}
}

// BenchmarkFirstVisit reports the exact size at quality 11.
func BenchmarkFirstVisit(b *testing.B) {
	for b.Loop() {
		byteCount := float64(measureFirstVisit(b, 11))
		ratio := byteCount / float64(measureFirstVisit(b, fastQuality))
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(byteCount, "bytes")
		b.ReportMetric(ratio, "ratio")
		if ratio > maxSizeRatio {
			b.Errorf("the ratio is %.3f, expected at most %v: raise maxSizeRatio", ratio, maxSizeRatio)
		}
	}
}

// measureFirstVisit solves a puzzle in a new profile, and returns the bytes that the server sent.
// A file that the service worker downloads a second time counts twice.
func measureFirstVisit(tb testing.TB, quality int) int64 {
	tb.Helper()
	page := maps.Clone(built)
	delete(page, assemble.Reader) // downloaded after the page is ready, and outside the budget
	files := assemble.WithBrotli(page, quality)
	handler := files.Handler()

	var byteCount atomic.Int64
	server := Serve(tb)
	server.Hold(assemble.Reader)
	server.Host(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler.ServeHTTP(countingWriter{w, &byteCount}, r)
	}))
	p := openCachedPage(server)
	p.Paste(worked)
	p.WaitBoard(worked)
	p.Press("Solve")
	p.WaitBoard(workedSolution)

	if wasmSize := int64(len(files[site.Wasm+site.BrotliSuffix])); byteCount.Load() < wasmSize {
		tb.Fatalf("the server sent %d bytes, expected at least the wasm's %d", byteCount.Load(), wasmSize)
	}
	return byteCount.Load()
}

// A countingWriter adds the size of a response's body to byteCount.
type countingWriter struct {
	http.ResponseWriter
	byteCount *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.byteCount.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

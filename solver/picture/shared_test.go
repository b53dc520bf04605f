package picture

import (
	"image"
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"shudu/solver/grid"
)

// A labelledPicture is one line of a labels.tsv under SHUDU_PICTURES.
type labelledPicture struct {
	path           string
	clues, entries grid.Grid
	note           string
}

func loadLabelledSet(tb testing.TB, name string) (set []labelledPicture) {
	tb.Helper()
	root := os.Getenv("SHUDU_PICTURES")
	if root == "" {
		tb.Skip("SHUDU_PICTURES is not set")
	}
	table, err := os.ReadFile(filepath.Join(root, name, "labels.tsv"))
	if err != nil {
		tb.Fatal(err)
	}
	parse := func(text string) (g grid.Grid) {
		if text == "-" {
			return g
		}
		return grid.MustParse(text)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		set = append(set, labelledPicture{filepath.Join(root, name, fields[0]), parse(fields[1]), parse(fields[2]), fields[3]})
	}
	return set
}

func (l labelledPicture) decode(tb testing.TB) image.Image {
	tb.Helper()
	file, err := os.Open(l.path)
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	picture, _, err := image.Decode(file)
	if err != nil {
		tb.Fatal(err)
	}
	return picture
}

// A score counts pictures and entry cells.
type score struct {
	pictures, correctClueSets, correctPictures int
	entryCells, correctEntryCells              int
	uncautionedErrors, doubtFreePictures       int
}

func (s *score) add(t *testing.T, name string, picture image.Image, clues, entries grid.Grid) (reading Reading) {
	t.Helper()
	s.pictures++
	s.entryCells += entries.Filled().Len()
	readings, err := Read(picture)
	if err != nil {
		t.Logf("%s: %v", name, err)
		return reading
	}
	reading = readings[0]
	wrongClues, wrongEntries := findDifferences(reading.Clues, clues), findDifferences(reading.Entries, entries)
	s.correctEntryCells += entries.Filled().Minus(wrongEntries).Len()
	if !reading.Rules.IsClassic() || reading.HasUnreadMarks {
		t.Logf("%s: rules %v, unread marks %v", name, reading.Rules, reading.HasUnreadMarks)
		s.uncautionedErrors += countIf(reading.Unique && !reading.HasUnreadMarks && reading.CountDoubts() == 0)
		return reading
	}
	s.correctClueSets += countIf(wrongClues.Empty())
	s.correctPictures += countIf(wrongClues.Or(wrongEntries).Empty())
	s.doubtFreePictures += countIf(len(reading.Doubtful) == 0)
	s.uncautionedErrors += countIf(!wrongClues.Empty() && len(reading.Doubtful) == 0)
	if len(readings) > 1 || !wrongClues.Or(wrongEntries).Empty() {
		t.Logf("%s: %d readings; wrong clues %v; wrong entries %v; doubtful %v", name, len(readings), wrongClues, wrongEntries, reading.Doubtful)
	}
	return reading
}

func findDifferences(a, b grid.Grid) grid.Cells {
	return filterCells(grid.AllCells(), func(c grid.Cell) bool { return a[c] != b[c] })
}

func countIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// TestSharedSets scores the pictures that training never saw. Run it with -v for the figures.
func TestSharedSets(t *testing.T) {
	for _, set := range []struct {
		name    string
		minimum score
	}{
		{"wicht-test", score{correctClueSets: 40, correctPictures: 39, doubtFreePictures: 36}},
		{"wicht-hard", score{correctClueSets: 43, correctPictures: 42, doubtFreePictures: 40}},
		{"wicht-mixed-test", score{correctClueSets: 38, correctEntryCells: 2043}},
		{"kubiesa-val", score{correctClueSets: 79, correctPictures: 76, doubtFreePictures: 72}},
		{"screens-open", score{correctClueSets: 9, correctPictures: 9, doubtFreePictures: 8}},
	} {
		t.Run(set.name, func(t *testing.T) {
			var actual score
			for _, l := range loadLabelledSet(t, set.name) {
				actual.add(t, filepath.Base(l.path), l.decode(t), l.clues, l.entries)
			}
			t.Logf("%+v", actual)
			if actual.correctClueSets < set.minimum.correctClueSets || actual.correctPictures < set.minimum.correctPictures ||
				actual.correctEntryCells < set.minimum.correctEntryCells || actual.doubtFreePictures < set.minimum.doubtFreePictures ||
				actual.uncautionedErrors > set.minimum.uncautionedErrors {
				t.Errorf("expected at least %+v", set.minimum)
			}
		})
	}
}

func TestSharedVariantsDoNotPassForClassic(t *testing.T) {
	for _, l := range loadLabelledSet(t, "not-classic") {
		readings, err := Read(l.decode(t))
		t.Logf("%s: %d readings, refusal %v", l.note, len(readings), err)
		for _, reading := range readings {
			if reading.Rules.IsClassic() && reading.Unique && len(reading.Doubtful) == 0 && !reading.HasUnreadMarks {
				t.Errorf("%s (%s) is read as the classic puzzle %v", l.path, l.note, reading.Clues)
			}
		}
	}
}

// BenchmarkRead times one picture of each set after another, without decoding.
func BenchmarkRead(b *testing.B) {
	for _, name := range []string{"wicht-test", "wicht-hard", "wicht-mixed-test", "kubiesa-val", "screens-open"} {
		b.Run(name, func(b *testing.B) {
			var pictures []image.Image
			for _, l := range loadLabelledSet(b, name) {
				pictures = append(pictures, l.decode(b))
			}
			for b.Loop() {
				for _, picture := range pictures {
					_, _ = Read(picture) // TestSharedSets checks the results
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(pictures)), "ms/picture")
		})
	}
}

package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"
)

// drawnFile is what "convert --to svg" draws for drawnPuzzle, as WebP.
const (
	drawnFile   = "testdata/board.webp"
	drawnPuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
)

func drawBoardFile(t *testing.T) (file string, board *image.RGBA) {
	t.Helper()
	content, err := os.ReadFile(drawnFile)
	if err != nil {
		t.Fatal(err)
	}
	decoded, _, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	board = image.NewRGBA(decoded.Bounds())
	draw.Draw(board, board.Rect, decoded, image.Point{}, draw.Src)
	return string(content), board
}

func encodeJPEG(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }

func encodeImage(t *testing.T, encode func(io.Writer, image.Image) error, m image.Image) string {
	t.Helper()
	var file strings.Builder
	if err := encode(&file, m); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestEveryCommandTakesAPicture(t *testing.T) {
	for _, command := range []string{"solve", "convert", "rate", "check", "hint", "explain"} {
		expected, _, _ := call(drawnPuzzle, command)
		if stdout, stderr, status := call("", command, drawnFile); stdout != expected || stderr != "" || status != 0 {
			t.Errorf("%s: status %d, stdout %q, stderr %q", command, status, stdout, stderr)
		}
	}
}

// addEXIFOrientation returns a JPEG that is stored so that an EXIF orientation sets it right.
func addEXIFOrientation(t *testing.T, board *image.RGBA, orientation byte) string {
	t.Helper()
	stored, last := image.NewRGBA(board.Rect), board.Rect.Dx()-1
	for y := range last + 1 {
		for x := range last + 1 {
			shown := [...]image.Point{{x, y}, {last - x, y}, {last - x, last - y}, {x, last - y}, {y, x}, {last - y, x}, {last - y, last - x}, {y, last - x}}
			stored.SetRGBA(x, y, board.RGBAAt(shown[orientation-1].X, shown[orientation-1].Y))
		}
	}
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
	file := encodeImage(t, encodeJPEG, stored)
	return file[:2] + exif + file[2:]
}

func TestPicturesOnStandardInput(t *testing.T) {
	webp, board := drawBoardFile(t)
	files := []string{webp, encodeImage(t, png.Encode, board)}
	for orientation := range byte(8) {
		files = append(files, addEXIFOrientation(t, board, orientation+1))
	}
	for i, file := range files {
		if stdout, stderr, status := call(file, "convert"); stdout != drawnPuzzle || stderr != "" || status != 0 {
			t.Errorf("file %d: status %d, stdout %q, stderr %q", i, status, stdout, stderr)
		}
	}
}

func TestADoubtfulCellIsNamed(t *testing.T) {
	_, board := drawBoardFile(t)
	// The 5 of r1c1 is copied to r1c3, where it clashes.
	draw.Draw(board, image.Rect(101, 20, 135, 54), board, image.Pt(19, 20), draw.Src)
	stdout, stderr, _ := call(encodeImage(t, png.Encode, board), "convert")
	if !strings.HasPrefix(stdout, "535.7") || !strings.Contains(stderr, "Check r1c1 r1c3 against the picture") {
		t.Errorf("stdout %q, stderr %q", stdout, stderr)
	}
}

func TestBadPicturesAreRefused(t *testing.T) {
	webp, board := drawBoardFile(t)
	photo, screenshot := encodeImage(t, encodeJPEG, board), encodeImage(t, png.Encode, board)
	// The header alone claims 60,000 pixels a side: decoding would find the file damaged.
	huge := []byte(photo)
	binary.BigEndian.PutUint32(huge[strings.Index(photo, "\xff\xc0")+5:], 60_000<<16|60_000)
	for _, test := range []struct{ file, expected string }{
		{photo[:len(photo)/2], "damaged or incomplete"},
		{photo[:20], "damaged or incomplete"},
		{screenshot[:len(screenshot)/2], "damaged or incomplete"},
		{webp[:len(webp)/2], "damaged or incomplete"},
		{string(huge), "over the limit of 120 million pixels"},
		{"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic", "Save it as JPEG, PNG or WebP"},
		{"BM\x36\x00\x0c\x00\x00\x00\x00\x00\x36\x00\x00\x00\x28\x00", "Save it as JPEG, PNG or WebP"},
		{encodeImage(t, png.Encode, image.NewGray(board.Rect)), "No Sudoku grid"},
		{encodeImage(t, png.Encode, board.SubImage(image.Rect(0, 0, 400, 300))), "cut off"},
	} {
		if stdout, stderr, status := call(test.file, "solve"); stdout != "" || !strings.Contains(stderr, test.expected) || status != 1 {
			t.Errorf("%.12q: status %d, stdout %q, stderr %q; expected %q", test.file, status, stdout, stderr, test.expected)
		}
	}
}

// killer.png and thermometer.png are the output of "convert --to svg", rasterised.
func TestAKillerIsReadFromAPicture(t *testing.T) {
	const expected = "#r=zzzzg1crn2arb1n22p1866g4883gw82re2gm72rp61r0\n"
	stdout, stderr, status := call("", "convert", "--to", "link", "testdata/killer.png")
	if !strings.HasSuffix(stdout, expected) || stderr != "" || status != 0 {
		t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}

func TestUnreadMarksNeedThePartialFlag(t *testing.T) {
	const file, clues = "testdata/thermometer.png", ".......4.....7.3..2.......5....1...8.........1...8....5.......9..9.4.....2.......\n"
	if stdout, stderr, status := call("", "convert", file); stdout != "" || !strings.Contains(stderr, "add --partial") || status != 1 {
		t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
	if stdout, stderr, status := call("", "convert", "--partial", file); stdout != clues || !strings.Contains(stderr, "ignores them") || status != 0 {
		t.Errorf("with --partial: status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}

func TestTheMemoryLimitDependsOnTheEncoding(t *testing.T) {
	const tooMuch, accepted = "more than 512 MB of memory", "damaged or incomplete"
	pixel := image.Rect(0, 0, 1, 1)
	resizePNG := func(img image.Image, width, height uint32, interlace byte) string {
		file := []byte(encodeImage(t, png.Encode, img))
		binary.BigEndian.PutUint64(file[16:], uint64(width)<<32|uint64(height))
		file[28] = interlace
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return string(file[:33]) // the header alone, so that an accepted file allocates nothing
	}
	resizeJPEG := func(marker byte, width, height uint32) string {
		file := []byte(encodeImage(t, encodeJPEG, image.NewRGBA(pixel)))
		frame := bytes.Index(file, []byte("\xff\xc0"))
		file[frame+1] = marker
		binary.BigEndian.PutUint32(file[frame+5:], height<<16|width)
		return string(file[:bytes.Index(file, []byte("\xff\xda"))+4])
	}
	for name, test := range map[string]struct{ file, expected string }{
		"16-bit PNG, 120 MP":       {resizePNG(image.NewNRGBA64(pixel), 12_000, 10_000, 0), tooMuch},
		"16-bit PNG, 48 MP":        {resizePNG(image.NewNRGBA64(pixel), 8000, 6000, 0), accepted},
		"interlaced PNG, 80 MP":    {resizePNG(image.NewNRGBA(pixel), 10_000, 8000, 1), tooMuch},
		"PNG, 80 MP":               {resizePNG(image.NewNRGBA(pixel), 10_000, 8000, 0), accepted},
		"progressive JPEG, 120 MP": {resizeJPEG(0xc2, 12_000, 10_000), tooMuch},
		"progressive JPEG, 48 MP":  {resizeJPEG(0xc2, 8000, 6000), accepted},
		"baseline JPEG, 120 MP":    {resizeJPEG(0xc0, 12_000, 10_000), accepted},
	} {
		if _, stderr, status := call(test.file, "solve"); status != 1 || !strings.Contains(stderr, test.expected) {
			t.Errorf("%s: status %d, stderr %q; expected %q", name, status, stderr, test.expected)
		}
	}
}

func TestTextThatStartsLikeAPictureStaysText(t *testing.T) {
	if stdout, stderr, _ := call("BMW club puzzle\n"+drawnPuzzle, "convert"); !strings.HasPrefix(stdout, drawnPuzzle[:81]) {
		t.Errorf("stdout %q, stderr %q", stdout, stderr)
	}
}

// A terminal gives some text and then the end of input. Asked again, it would wait.
type terminal struct {
	typed io.Reader
	ends  int
}

func (t *terminal) Read(b []byte) (int, error) {
	n, err := t.typed.Read(b)
	if err != nil {
		t.ends++
	}
	return n, err
}

func TestLookingForAPictureDoesNotUseUpTheEndOfInput(t *testing.T) {
	for _, text := range []string{"", "123\n", drawnPuzzle} {
		stdin := terminal{typed: strings.NewReader(text)}
		if run([]string{"convert"}, &stdin, io.Discard, io.Discard); stdin.ends != 1 {
			t.Errorf("%q: the end of input was needed %d times", text, stdin.ends)
		}
	}
}

package main

import (
	"bufio"
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	_ "image/png" // registers the decoder
	"io"
	"net/http"
	"strconv"
	"strings"

	_ "golang.org/x/image/webp" // registers the decoder

	"shudu/solver/format"
	"shudu/solver/grid"
	"shudu/solver/picture"
	"shudu/solver/picture/scan"
	"shudu/solver/prose"
)

// isPicture reports whether a file starts as pictures do, in any format.
func isPicture(file *bufio.Reader) bool {
	head, _ := file.Peek(16) // the next read returns the same error
	// The rest are HEIC, AVIF and TIFF, which net/http does not know. Text may start as BMP does, but holds no zero.
	kind := http.DetectContentType(head)
	return strings.HasPrefix(kind, "image/") && (kind != "image/bmp" || bytes.Contains(head, []byte{0})) ||
		bytes.Contains(head, []byte("ftyphei")) || bytes.Contains(head, []byte("ftypavi")) ||
		bytes.HasPrefix(head, []byte("II*\x00")) || bytes.HasPrefix(head, []byte("MM\x00*"))
}

// readPicture yields the puzzles in a picture, and reports whether yield accepts more.
func (in input) readPicture(c *console, name string, file io.Reader, yield func(*format.Puzzle) bool) bool {
	readings, err := decodeAndRead(file)
	if refusal, ok := errors.AsType[scan.Refusal](err); ok {
		c.fail("%s: %s", name, prose.PictureRefusal(in.Lang, refusal))
	}
	for i, reading := range readings {
		label := name
		if len(readings) > 1 {
			label += ":" + strconv.Itoa(i+1)
		}
		if reading.HasUnreadMarks && !in.acceptUnreadMarks(c, label) {
			continue
		}
		for _, caution := range prose.PictureCautions(in.Lang, &reading.Reading) {
			c.say("%s: %s", label, caution)
		}
		puzzle := format.Puzzle{Rules: reading.Rules, Givens: reading.Clues, Entries: reading.Entries, Marks: reading.Marks, Line: i + 1}
		for cell := range grid.AllCells().All() {
			if reading.Marks[cell] != 0 {
				puzzle.Jotted = puzzle.Jotted.With(cell)
			}
		}
		if !yield(&puzzle) {
			return false
		}
	}
	return true
}

// acceptUnreadMarks reports that the picture named label has rules that were not
// read. That is an error unless --partial is set.
func (in input) acceptUnreadMarks(c *console, label string) bool {
	message := prose.PictureUnreadMarks(in.Lang)
	if in.Partial {
		c.say("%s: %s", label, prose.Text{"%s The answer ignores them.", "%s以下结果忽略了这些标记。"}.In(in.Lang, message))
	} else {
		c.fail("%s: %s", label, prose.Text{"%s To go on without them, add --partial.", "%s如需忽略它们并继续，请加上 --partial。"}.In(in.Lang, message))
	}
	return in.Partial
}

// decodeAndRead decodes a picture and reads it. Its error is a scan.Refusal. It
// ignores the EXIF orientation, since the reader orients each grid by its digits.
func decodeAndRead(file io.Reader) ([]picture.Reading, error) {
	var header bytes.Buffer
	config, formatName, err := image.DecodeConfig(io.TeeReader(file, &header))
	switch {
	case err != nil:
		return nil, classifyDecodeError(err)
	case int64(config.Width)*int64(config.Height) > scan.MaxPixels:
		return nil, scan.TooLarge
	case estimateMemory(config, formatName, header.Bytes()) > scan.MaxDecodeBytes:
		return nil, scan.TooMuchMemory
	}
	decoded, _, err := image.Decode(io.MultiReader(&header, file))
	if err != nil {
		return nil, classifyDecodeError(err)
	}
	return picture.Read(decoded)
}

func classifyDecodeError(err error) scan.Refusal {
	if _, unsupported := errors.AsType[jpeg.UnsupportedError](err); unsupported || errors.Is(err, image.ErrFormat) {
		return scan.UnknownFormat
	}
	return scan.Damaged
}

// Package assemble makes the static site from the source tree.
//
// The site is web/ and wasm_exec.js. The page's scripts are joined into one
// file and its style sheets into another; three files move to the root, two of
// them with their placeholders replaced. Every address is relative, so the same
// files work under any path of any host. That, and keeping the compiled module
// for the solver's worker, is why this package and web/load.js do the work of
// go-app's Handler and app.js.
//
// The site's files are:
//
//   - index.html: the page with an empty board, prerendered in both languages.
//   - web/page.js: boot.js (language, theme, early input), preview.js (the board before
//     Go starts), offline.js (updates), picture.js (the open picture) and load.js
//     (download, start, recovery).
//   - web/page.css: every style sheet of web/, in order of name.
//   - web/needs.js: the message for an unsupported browser. It is separate ES5, so that
//     it runs where page.js cannot be parsed. Add to it any requirement beyond ES2022
//     and Baseline 2022, which "make lint-web" enforces.
//   - web/app.wasm, wasm_exec.js: the page and the solver, and the toolchain's glue.
//   - web/picture.wasm: the picture reader, fetched once the page is ready, checked
//     against a digest, and cached for offline use.
//   - web/worker.js: runs either module in a Web Worker.
//   - web/decode-worker.js: decodes and scales a picture in a Web Worker.
//   - app-worker.js: the service worker. It answers only for the site's files and the
//     share target's POST.
//   - manifest.webmanifest, web/icons/: installation.
//
// "make test-browser RUN=Budget" limits the first visit, without the picture reader, to
// 2,200,000 bytes with Brotli. Packages link and shrink keep the wasm small; for a
// panic with line numbers, copy the checkout's web/app.wasm into dist/web/. Those two
// packages, and the tests in app/e2e that call declareDependency, rely on private
// details of Go or go-app, and have tests that fail when an upgrade changes them.
package assemble

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"

	"shudu/app/site"
	"shudu/app/site/shrink"
	"shudu/app/ui"
	"shudu/solver/prose"
)

// These files are in the root directory, because their path sets their scope.
const (
	ServiceWorker = "app-worker.js"
	Manifest      = "manifest.webmanifest"
)

// Reader is the wasm that reads pictures, which is fetched only once the page is ready.
const Reader = "web/picture.wasm"

// Source reads what the site is made from, and shrinks the wasm, which must have been built.
func Source(root fs.FS) (site.Files, error) {
	files, err := site.Read(root, "web", "wasm_exec.js", site.Wasm, Reader)
	if err != nil {
		return nil, err
	}
	files[site.Wasm], err = shrink.Wasm(files[site.Wasm], os.Stderr)
	return files, err
}

// Site returns the site. The same source always gives the same bytes.
func Site(source site.Files) site.Files {
	files := maps.Clone(source)
	for _, name := range []string{site.Index, ServiceWorker, Manifest} {
		concatFiles(files, name, "web/"+name)
	}
	concatFiles(files, "web/page.js", "web/boot.js", "web/preview.js", "web/offline.js", "web/picture.js", "web/load.js")
	files["web/page.js"] = fillTemplate(files["web/page.js"], "{{reader-digest}}", computeIntegrity(files[Reader]))
	concatFiles(files, "web/page.css", listStyleSheets(files)...)
	files[site.Index] = fillTemplate(files[site.Index],
		"{{wasm-size}}", strconv.Itoa(len(files[site.Wasm])),
		"{{en}}", prerender(ui.New(prose.English)),
		"{{zh}}", prerender(ui.New(prose.Chinese)),
	)
	digests := encodeDigests(files)
	files[ServiceWorker] = fillTemplate(files[ServiceWorker],
		"{{version}}", fmt.Sprintf("%.8x", sha256.Sum256(digests)),
		`{ "{{file}}": "{{digest}}" }`, string(digests),
	)
	return files
}

// WithBrotli returns the files with a compressed copy of each. Quality 11
// is too slow to use while serving.
func WithBrotli(files site.Files, quality int) site.Files {
	result := maps.Clone(files)
	for name, content := range files {
		var out bytes.Buffer
		w := brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: quality, LGWin: 24})
		_, _ = w.Write(content) // writing to a Buffer cannot fail
		_ = w.Close()
		result[name+site.BrotliSuffix] = out.Bytes()
	}
	return result
}

func fillTemplate(template []byte, placeholdersAndValues ...string) []byte {
	return []byte(strings.NewReplacer(placeholdersAndValues...).Replace(string(template)))
}

// concatFiles replaces parts with one file, because each request delays the first paint.
func concatFiles(files site.Files, target string, parts ...string) {
	for _, part := range parts {
		files[target] = slices.Concat(files[target], files[part])
		delete(files, part)
	}
}

// listStyleSheets returns the names of the style sheets, in order.
func listStyleSheets(files site.Files) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return path.Ext(name) != ".css" })
}

// encodeDigests returns a JSON object that gives each file's subresource integrity.
func encodeDigests(files site.Files) []byte {
	byName := map[string]string{}
	for name, content := range files {
		byName[name] = computeIntegrity(content)
	}
	object, _ := json.Marshal(byName) // strings always marshal
	return object
}

func computeIntegrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// Package site holds the static site and serves it as its host would.
//
// Package assemble makes the site, so that the command, which only carries a
// finished copy, links neither go-app nor the page.
package site

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Files is a site: the content of each file, by its slash-separated path.
// A file may have a twin compressed with Brotli, named with [BrotliSuffix].
type Files map[string][]byte

// The names that both the site's maker and its server know.
const (
	Index        = "index.html"
	Wasm         = "web/app.wasm"
	BrotliSuffix = ".br"
)

// ErrNotBuilt is the error of a binary that was built without the site.
var ErrNotBuilt = errors.New("this binary was built without the web app: " +
	"run `make build` or `make install` in the source folder, or take shudu from a release archive")

// built is filled by `make build`, and is otherwise empty.
//
//go:embed all:built
var built embed.FS

// Embedded returns the site that was built into this binary.
func Embedded() (Files, error) {
	root, err := fs.Sub(built, "built")
	if err != nil {
		return nil, err
	}
	if _, err := fs.Stat(root, Wasm); err != nil {
		return nil, ErrNotBuilt
	}
	return Read(root, ".")
}

// Read returns the files at and under the given paths, except hidden ones.
func Read(root fs.FS, paths ...string) (Files, error) {
	files := Files{}
	read := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name()[0] == '.' {
			return err
		}
		files[name], err = fs.ReadFile(root, name)
		return err
	}
	for _, path := range paths {
		if err := fs.WalkDir(root, path, read); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Write puts the files into a folder, which it makes if need be.
func (f Files) Write(dir string) error {
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

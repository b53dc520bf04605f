package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"strings"
	"testing"
)

var sample = Files{
	Index:               []byte("<!doctype html>"),
	Wasm:                []byte("\x00asm"),
	Wasm + BrotliSuffix: []byte("squeezed"),
}

// request asks for a path, with headers given as name, value, name, value.
func request(files Files, method, path string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	files.Handler().ServeHTTP(w, r)
	return w
}

func TestEveryAnswerHasTheHeaders(t *testing.T) {
	for _, test := range []struct {
		method, path string
		status       int
		contentType  string
	}{
		{"GET", "/", 200, "text/html"},
		{"GET", "/?p=1", 200, "text/html"},
		{"GET", "/index.html", 200, "text/html"},
		{"HEAD", "/web/app.wasm", 200, "application/wasm"},
		{"GET", "/web/", 404, "text/plain"},
		{"GET", "/web/app.wasm.br", 404, "text/plain"},
		{"POST", "/", 405, "text/plain"},
	} {
		w := request(sample, test.method, test.path)
		if got := w.Header().Get("Content-Type"); w.Code != test.status || !strings.HasPrefix(got, test.contentType) {
			t.Errorf("%s %s: %d %s, want %d %s", test.method, test.path, w.Code, got, test.status, test.contentType)
		}
		for name, want := range Headers() {
			if got := w.Header().Get(name); got != want[0] {
				t.Errorf("%s %s: %s is %q", test.method, test.path, name, got)
			}
		}
	}
}

func TestCompression(t *testing.T) {
	for _, test := range []struct{ path, accept, encoding, body string }{
		{"/web/app.wasm", "", "", "\x00asm"},
		{"/web/app.wasm", "gzip, deflate, br, zstd", "br", "squeezed"},
		{"/web/app.wasm", "gzip;q=0.5, br; q=0", "gzip", "\x00asm"},
		{"/", "br, gzip", "gzip", "<!doctype html>"},
		{"/", "br", "", "<!doctype html>"},
	} {
		w := request(sample, "GET", test.path, "Accept-Encoding", test.accept)
		encoding, body := w.Header().Get("Content-Encoding"), w.Body.Bytes()
		if encoding == "gzip" {
			r, err := gzip.NewReader(bytes.NewReader(body))
			if err != nil {
				t.Fatal(err)
			}
			body, _ = io.ReadAll(r)
		}
		if encoding != test.encoding || string(body) != test.body || w.Header().Get("Vary") != "Accept-Encoding" {
			t.Errorf("%s accepting %q: %q encoded as %q", test.path, test.accept, body, encoding)
		}
	}
}

func TestOnlyChangedFilesAreSentAgain(t *testing.T) {
	etag := request(sample, "GET", "/").Header().Get("ETag")
	if w := request(sample, "GET", "/", "If-None-Match", etag); w.Code != http.StatusNotModified {
		t.Errorf("the same file: status %d", w.Code)
	}
	changed := maps.Clone(sample)
	changed[Index] = []byte("<!doctype html>!")
	if w := request(changed, "GET", "/", "If-None-Match", etag); w.Code != http.StatusOK {
		t.Errorf("a changed file: status %d", w.Code)
	}
}

func TestNetlifySendsTheSameHeaders(t *testing.T) {
	config, err := os.ReadFile("../../netlify.toml")
	if err != nil {
		t.Fatal(err)
	}
	_, block, _ := strings.Cut(string(config), "for = \"/*\"\n\n[headers.values]\n")
	block, _, _ = strings.Cut(block, "\n\n")
	got := http.Header{}
	for line := range strings.Lines(block) {
		var name, value string
		if _, err := fmt.Sscanf(line, "%s = %q", &name, &value); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		got.Add(name, value)
	}
	if !reflect.DeepEqual(got, Headers()) {
		t.Errorf("netlify.toml has\n%v\nwant\n%v", got, Headers())
	}
}

func TestWrittenFilesReadBack(t *testing.T) {
	dir := t.TempDir()
	if err := sample.Write(dir); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(os.DirFS(dir), "."); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("read %q, %v", got, err)
	}
}

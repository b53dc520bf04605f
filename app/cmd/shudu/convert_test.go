package main

import (
	"strings"
	"testing"
)

func TestConvertReadsItsOwnOutput(t *testing.T) {
	two := newspaper + "\n" + strings.Repeat(".", 80) + "5\n"
	for _, form := range []string{"line", "grid", "candidates", "link"} {
		written, _, _ := call(two, "convert", "--to", form)
		if stdout, stderr, status := call(written, "convert"); stdout != two || stderr != "" || status != 0 {
			t.Errorf("%s: status %d, stdout %q, stderr %q", form, status, stdout, stderr)
		}
	}
}

func TestLinkBase(t *testing.T) {
	keys := "#p=" + strings.ReplaceAll(newspaper, ".", "0") + "\n"
	if got, _, _ := call(newspaper, "convert", "--to", "link"); got != "http://127.0.0.1:8080/"+keys {
		t.Errorf("got %s", got)
	}
	if got, _, _ := call(newspaper, "convert", "--to", "link", "--base", "https://example.com/shudu/#p=old"); got != "https://example.com/shudu/"+keys {
		t.Errorf("got %s", got)
	}
}

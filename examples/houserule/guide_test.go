package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

func read(t *testing.T, patterns ...string) string {
	t.Helper()
	var text strings.Builder
	for _, pattern := range patterns {
		files, _ := filepath.Glob(pattern)
		for _, file := range files {
			b, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			text.Write(b)
		}
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}

func blocks(t *testing.T, language string, pages ...string) (blocks []string) {
	t.Helper()
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, pages...), -1) {
		blocks = append(blocks, m[1])
	}
	if blocks == nil {
		t.Fatalf("%v have no %s blocks", pages, language)
	}
	return blocks
}

func TestTheGuideQuotesThisProgram(t *testing.T) {
	source := read(t, "*.go")
	for _, block := range blocks(t, "go", "../../docs/variants.md") {
		if !strings.Contains(source, block) {
			t.Errorf("this block of the guide is not in the source:\n%s", block)
		}
	}
}

func TestTheCasesInTheDocsHold(t *testing.T) {
	for _, block := range blocks(t, "cases", "../../docs/variants.md", "../../docs/cases.md") {
		cases, err := varianttest.Parse("docs", []byte(block))
		if err != nil || len(cases) != 1 {
			t.Fatalf("got %d cases and %v", len(cases), err)
		}
		if err := (varianttest.Runner{Rules: catalog.Parse}).Check(cases[0]); err != nil {
			t.Error(err)
		}
	}
}

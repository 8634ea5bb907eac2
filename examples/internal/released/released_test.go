package released

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheProgramsAreUnchanged(t *testing.T) {
	const atCommit0b2143b = "f18d9215d4f8bc945a85c447f67bc6f60adc2ad5829acaae919d066c2c57a72e"
	files, _ := filepath.Glob("*/*.go")
	sum := sha256.New()
	for _, file := range files {
		b, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(file, "_test.go") {
			sum.Write(bytes.ReplaceAll(b, []byte("\r\n"), []byte("\n")))
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != atCommit0b2143b {
		t.Errorf("the programs in %v have been edited", files)
	}
}
